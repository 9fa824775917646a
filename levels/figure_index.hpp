#pragma once

// Finds living figures by place. A chunk can hold hundreds of zombies, so a crowd keeps its
// distance by a finer grid of its own: see levels/crowd.hpp.

#include <vector>

#include "levels/grid.hpp"
#include "messages/rules.hpp"
#include "messages/snapshot.hpp"

namespace zombs {

inline constexpr int chunk_side_cells = 5;

/// Rebuilds `world.index` from `world.figures`.
void index_figures(const Grid& grid, WorldSnapshot& world, const BodyRules& body);

/// The living figures whose bounds overlap `box`, in address order.
std::vector<const Figure*> figures_in(const Grid& grid, const WorldSnapshot& world, const Box& box,
                                      const BodyRules& body);

}  // namespace zombs
