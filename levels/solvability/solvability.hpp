#pragma once

// Checks on the walk graph that a level can be finished. The graph has no jumps and no drops, so
// every move can be undone, and no order of play can trap a player. Triggers count for what
// they open, and not for what they may shut.

#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "levels/geometry/level.hpp"
#include "levels/solvability/flag_ranges.hpp"

namespace zombs::levels {

/// An objective, pickup or survivor that cannot be reached, or a trigger or flag that is of no use.
struct Finding {
  std::string_view list;  ///< The key of the level's list that it is in.
  std::size_t index = 0;
  std::string cause;
  bool is_fatal = true;  ///< False if the level can still be finished, with every key.
};

/// What the floors so far have done with the flags.
struct EarlierFlags {
  FlagRanges values;
  std::set<std::string> set;  ///< By any trigger, whether or not it can fire.
};

struct Solvability {
  std::vector<Finding> findings;
  /// The keys and the hook that every player who finishes the level must have.
  std::vector<Item> carried_on;
  EarlierFlags flags;  ///< For the next floor.
};

/// The keys and the hook among what a player starts with.
std::vector<Item> access_items_of(const SpawnPlayer& start, const Rules& rules);

/// `carried` has the keys and the hook that the player brings. The others count once they can be
/// reached.
Solvability check_solvability(const Level& level, const SpawnPlayer& start,
                              const std::vector<Item>& carried, const Rules& rules,
                              const EarlierFlags& flags = {});

}  // namespace zombs::levels
