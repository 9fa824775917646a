#pragma once

#include <functional>
#include <map>
#include <set>
#include <string>
#include <vector>

#include "levels/solvability/flag_ranges.hpp"

namespace zombs::levels {

/// What a check counts on, beyond what a player can always do.
struct Outlook {
  /// Every `chance` comes off, and each list of a `one_of` is chosen.
  bool is_lucky = false;
  /// Also optional objectives, smashing glass, zombies that wander, and any value of the flags that
  /// the level lists. What cannot happen even so can never happen.
  bool admits_anything = false;
  /// The list that the seed has chosen, for some triggers with a `one_of`.
  std::map<std::size_t, std::size_t> choices;
};

/// Works out how often each trigger can fire, from the messages that can come about. Nothing that
/// has become possible is taken back, so it comes to an end.
class TriggerForecast {
public:
  struct Delivery {
    const Trigger* trigger;
    const Send* send;
    Frequency frequency;  ///< On top of that of its earlier deliveries.
  };

  TriggerForecast(const TriggerSet& set, Outlook outlook, FlagRanges flags, KindNames kinds);

  void note(const Occurrence& occurrence);
  /// From now on, a thing with this name can have a part in messages that are not foreseeable.
  void note_within_reach(const std::string& name) { within_reach_.insert(name); }

  /// Returns the sends that have become possible, or more frequent, since the last call. It has
  /// already followed their answers and their changes to flags.
  std::vector<Delivery> advance();

  const FlagRanges& flags() const { return flags_; }
  bool can_fire(std::size_t trigger) const { return states_[trigger].firings > 0; }

private:
  struct State {
    Frequency matches = 0;
    Frequency firings = 0;
    int rises = 0;                ///< How often `firings` has gone up.
    std::vector<Frequency> sent;  ///< For each of its sends.
  };

  void count_firings(const Trigger& trigger, State& state) const;
  bool is_counted(std::size_t index, std::uint32_t send) const;
  void follow(const Delivery& delivery);

  const TriggerSet& set_;
  Outlook outlook_;
  FlagRanges flags_;
  KindNames kinds_;
  std::vector<State> states_;
  std::multimap<std::string_view, std::size_t> by_type_;
  std::set<std::string> within_reach_;
};

}  // namespace zombs::levels
