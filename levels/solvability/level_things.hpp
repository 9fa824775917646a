#pragma once

#include <optional>
#include <string>
#include <vector>

#include "levels/solvability/occurrence.hpp"

namespace zombs::levels {

/// Something in a level that a player can get to, and that matters to its triggers or its locks.
struct LevelThing {
  Kind kind{};              ///< A region is nobody.
  std::uint32_t index = 0;  ///< In the level's list of its kind, or in the triggers' regions.
  std::vector<std::string> names;
  Vec3 position{};
  Axis up = level_up;
  Box bounds;
  std::optional<Item> item;  ///< Of a pickup.
  Frequency copies = 1;

  // What a playthrough has found.
  bool is_met = false;
  bool is_seen = false;
  bool is_open = false;  ///< A door has opened, or a breakable has broken.
};

LevelThing thing_of(const SpawnPickup& pickup);
LevelThing thing_of(const SpawnZombie& zombie, const Rules& rules);

/// It leaves out what has no bearing on the way through the level.
std::vector<LevelThing> things_that_matter(const Level& level, const Rules& rules);

}  // namespace zombs::levels
