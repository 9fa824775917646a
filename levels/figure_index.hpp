#pragma once

// The two grids that find living figures by place. Chunks answer questions about a volume. A
// chunk can hold hundreds of zombies, so a crowd keeps its distance by a finer grid of its own.

#include <vector>

#include "levels/grid.hpp"
#include "messages/rules.hpp"
#include "messages/snapshot.hpp"

namespace zombs {

inline constexpr int chunk_side_cells = 5;

/// Rebuilds `world.chunks` and `world.crowd` from `world.figures`.
void index_figures(const Grid& grid, WorldSnapshot& world, const BodyRules& body);

/// The living figures whose bounds overlap `box`, in address order.
std::vector<const Figure*> figures_in(const Grid& grid, const WorldSnapshot& world, const Box& box,
                                      const BodyRules& body);

/// The velocity, level with its floor, that eases a figure out of those it overlaps.
Vec3 crowd_push(const WorldSnapshot& world, FigureId self, Vec3 feet, Axis up,
                const BodyRules& body);

}  // namespace zombs
