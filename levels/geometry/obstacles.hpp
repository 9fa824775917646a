#pragma once

#include "levels/geometry/level.hpp"

namespace zombs {

/// A level's doors, stairs and solid furniture.
std::vector<Obstacle> list_obstacles(const LevelPlan& plan, const Grid& grid, const Rules& rules,
                                     const std::vector<Doorway>& doorways);

}  // namespace zombs
