#pragma once

#include <map>
#include <span>
#include <utility>
#include <vector>

#include "tools/scenario/expectation.hpp"
#include "tools/scenario/verdict.hpp"

namespace zombs {

/// Matches the messages of one run against a scenario's expectations. A message is compared only
/// with those that are open, which is within their ticks, not waiting for another and not yet
/// settled. Those are indexed by type, by address and by a number in the body.
class Matcher {
public:
  /// The `explained` ones, by index, are also compared with every message of their type, to find
  /// the nearest. That is slow, so it is done in a second run for a few that have failed.
  Matcher(std::span<const Expectation> expectations, std::span<const std::size_t> explained);

  /// Returns whether an expectation that does not forbid it matched.
  bool observe(const Envelope& message);

  /// Their indices.
  std::vector<std::size_t> unmet() const;
  Failure failure_of(std::size_t index) const;

private:
  /// A type, and the one sender or receiver that an expectation names, if it does.
  using Key = std::pair<const MessageInfo*, Address>;

  /// The open expectations that bound the same field, or none.
  struct Group {
    std::multimap<double, std::size_t> by_least;
    double widest = 0;
  };

  struct Progress {
    int waits = 1;  ///< For its first tick, and for the one that it comes after.
    std::vector<std::size_t> followers;
    bool is_timed_from = false;  ///< A follower needs the tick of its latest match.
  };

  struct NearMiss {
    Envelope message;
    int misses = 0;   ///< The conditions that it fails.
    Ticks ticks = 0;  ///< By which it misses the range.
  };

  void end_a_wait(std::size_t index);
  void collect_matches(Group& group, double number, SeenMessage& message,
                       std::vector<std::size_t>& matched);
  bool is_settled(std::size_t index, Ticks tick) const;
  void note_near_miss(std::size_t index, SeenMessage& message);

  std::span<const Expectation> expectations_;
  std::vector<Matches> matches_;
  std::vector<Progress> progress_;
  std::multimap<Ticks, std::size_t> unopened_;  ///< By their first ticks.
  std::map<Key, std::map<std::string_view, Group>> open_;
  std::map<std::size_t, std::vector<NearMiss>> nearest_;  ///< A few each, the nearest first.
};

}  // namespace zombs
