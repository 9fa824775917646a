#pragma once

#include <optional>

#include "levels/geometry/grid.hpp"
#include "levels/geometry/plan.hpp"

namespace zombs::levels {

/// The gap that a breakable fills: one cell deep, from wall to wall, and as high as those walls.
struct Opening {
  static constexpr int most_side_cells = 64;

  Cell first{};
  Cell last{};
  Axis through{};  ///< The way through it: +X or +Z.
  Box box;         ///< What is solid while the breakable is whole.

  bool holds(Cell cell) const { return glm::clamp(cell, first, last) == cell; }
};

/// There is none inside a wall, or where it would be too large.
std::optional<Opening> opening_for(const BreakablePlan& plan, const Grid& grid,
                                   float glass_thickness);

}  // namespace zombs::levels
