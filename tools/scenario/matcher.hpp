#pragma once

#include <map>
#include <span>
#include <utility>
#include <vector>

#include "tools/scenario/expectation.hpp"
#include "tools/scenario/test_result.hpp"

namespace zombs::scenario {

/// Matches the messages of one run against a scenario's expectations. A message is compared only
/// with the open expectations: those that are within their ticks, are not waiting for another, and
/// are not yet settled. They are indexed by type, by address and by a number in the body.
class Matcher {
public:
  /// The expectations whose indices are in `explained` are also compared with every message of
  /// their type, to find the nearest misses. That is slow, so it is done in a second run, for a few
  /// that have failed.
  Matcher(std::span<const Expectation> expectations, std::span<const std::size_t> explained,
          KindNames names);

  /// Returns whether the message matched an expectation, other than one that forbids it.
  bool observe(const Envelope& message);

  /// The indices of the expectations that are not met.
  std::vector<std::size_t> unmet() const;
  Failure failure_of(std::size_t index) const;

private:
  /// A message type, and the sender or receiver if the expectation names exactly one.
  using Key = std::pair<const MessageInfo*, Address>;

  /// The open expectations that have bounds on the same field, or that have no bounds.
  struct Group {
    std::multimap<double, std::size_t> by_least;
    double widest = 0;
  };

  struct Progress {
    int waits = 1;  ///< It waits for its first tick, and for any that it follows.
    std::vector<std::size_t> followers;
    bool is_timed_from = false;  ///< A follower needs the tick of its latest match.
  };

  struct NearMiss {
    Envelope message;
    int misses = 0;   ///< How many conditions it fails.
    Ticks ticks = 0;  ///< How far it lies outside the expected ticks.
  };

  void release_wait(std::size_t index);
  void collect_matches(Group& group, double number, SeenMessage& message,
                       std::vector<std::size_t>& matched);
  bool is_settled(std::size_t index, Ticks tick) const;
  void note_near_miss(std::size_t index, SeenMessage& message);

  std::span<const Expectation> expectations_;
  KindNames names_;
  std::vector<Matches> matches_;
  std::vector<Progress> progress_;
  std::multimap<Ticks, std::size_t> unopened_;  ///< Keyed by first tick.
  std::map<Key, std::map<std::string_view, Group>> open_;
  std::map<std::size_t, std::vector<NearMiss>> nearest_;  ///< A few each, nearest first.
};

}  // namespace zombs::scenario
