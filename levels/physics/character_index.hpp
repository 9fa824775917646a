#pragma once

// Finds living characters by place. A chunk can hold hundreds of zombies, so a crowd keeps its
// distance by a finer grid of its own: see levels/physics/crowd_index.hpp.

#include <vector>

#include "levels/geometry/grid.hpp"
#include "messages/rules/rules.hpp"
#include "messages/snapshot/snapshot.hpp"

namespace zombs::levels {

inline constexpr int chunk_side_cells = 5;

/// Rebuilds `world.index` from `world.characters`.
void index_characters(const Grid& grid, WorldSnapshot& world, const BodyRules& body);

/// The living characters whose bounds overlap `box`, in address order.
std::vector<const Character*> characters_in(const Grid& grid, const WorldSnapshot& world,
                                            const Box& box, const BodyRules& body);

}  // namespace zombs::levels
