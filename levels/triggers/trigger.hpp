#pragma once

// A level's triggers and regions, checked and ready to run. Nothing here changes in play: the
// `triggers` actor has all the state.

#include <set>
#include <string>
#include <vector>

#include "levels/geometry/level.hpp"
#include "levels/triggers/send.hpp"

namespace zombs::levels {

struct Trigger {
  /// A part of `sends`.
  struct Range {
    std::uint32_t first = 0;
    std::uint32_t end = 0;
  };

  std::string name;    ///< Its id, or else such as "trigger 3". It is the same in a stored game.
  std::string origin;  ///< Its file and line, for people only.
  When when;
  std::vector<FlagCondition> only_if;
  float chance = 1;
  std::uint32_t times = 1;  ///< 0 is without end.
  Ticks cooldown = 0;
  std::vector<Send> sends;
  Range always;
  std::vector<Range> one_of;
};

/// All the boxes that share an id.
struct Region {
  std::string id;
  Vec3 position{};  ///< The middle of the first one's floor.
  std::vector<Box> boxes;
  AddressPattern who;
  std::string whose_name;  ///< If it is not empty, only characters of this name count.
};

struct TriggerSet {
  /// It has no triggers, and watches only what the actor always needs.
  TriggerSet();

  std::vector<Trigger> triggers;  ///< Those of the file, and then those of its objectives.
  std::vector<Region> regions;
  std::vector<std::string> sights;  ///< The ids that a `ThingSeen` is wanted for, sorted.
  std::set<std::string, std::less<>> used_names;

  // Both are indexed by `MessageType`.
  std::vector<std::vector<std::uint32_t>> by_type;  ///< The triggers that wait for each.
  std::vector<KindSet> watched;  ///< The senders from which the actor needs a copy of each.

  const Region* find_region(std::string_view id) const;
};

/// An empty set for a level that has none.
const TriggerSet& triggers_of(const Level& level);

}  // namespace zombs::levels
