#pragma once

// Proves that a level can be finished, on the walk graph. That has no jumps and no drops, so what
// is reached can be left again, and no order of play can shut a player out.

#include <string>
#include <string_view>
#include <vector>

#include "levels/geometry/level.hpp"

namespace zombs {

/// Something of a level's that cannot be reached.
struct Finding {
  std::string_view list;  ///< The key of the level's list that it is in.
  std::size_t index = 0;
  std::string cause;
  bool is_fatal = true;  ///< If not, the level can be finished and every key had all the same.
};

struct Solvability {
  std::vector<Finding> findings;
  /// The keys and the hook that a player has when he has finished, however little he has searched.
  std::vector<Item> carried_on;
};

/// The keys and the hook among what a player starts with.
std::vector<Item> access_items_of(const SpawnPlayer& start);

/// Keys and the hook count from when they can be had, unless they are among the `carried`.
Solvability check_solvability(const Level& level, const SpawnPlayer& start,
                              const std::vector<Item>& carried, const Rules& rules);

}  // namespace zombs
