#pragma once

#include <vector>

#include "messages/values/values.hpp"

namespace zombs {

/// What the player's maps show. No rule depends on it, so it is in no keyframe, and a save stores
/// it separately.
struct SeenFloor {
  std::uint32_t floor = 0;          ///< An index into the game's floors.
  std::vector<std::int32_t> cells;  ///< By `Grid::index_of`.
  std::vector<Vec3> pickups;
  ZOMBS_FIELDS(floor, cells, pickups)
};

}  // namespace zombs
