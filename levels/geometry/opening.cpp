#include "levels/geometry/opening.hpp"

#include "levels/geometry/space.hpp"

namespace zombs::levels {
namespace {

/// How many steps from 1 on pass `test`. It stops counting at a size that no opening may have.
template <class Test>
int steps_while(Test&& test) {
  int steps = 0;
  while (steps < Opening::most_side_cells && test(steps + 1)) ++steps;
  return steps;
}

/// The open cells to both sides of `cell`, for one who goes `through` it.
Opening row_across(const Grid& grid, Cell cell, Axis through) {
  const Cell side = step_of(through == Axis::plus_x ? Axis::plus_z : Axis::plus_x);
  const auto end = [&](Cell way) {
    return cell + way * steps_while([&](int steps) { return !grid.is_solid(cell + way * steps); });
  };
  return {end(-side), end(side), through};
}

int longest_side_of(const Opening& opening) {
  const Cell size = opening.last - opening.first + 1;
  return std::max({size.x, size.y, size.z});
}

}  // namespace

std::optional<Opening> opening_for(const BreakablePlan& plan, const Grid& grid,
                                   float glass_thickness) {
  const Cell cell = grid.cell_at(plan.position + direction_of(level_up) * Space::tolerance);
  if (grid.is_solid(cell)) return std::nullopt;
  const Opening facing_x = row_across(grid, cell, Axis::plus_x);
  const Opening facing_z = row_across(grid, cell, Axis::plus_z);
  const Vec3 forward = flattened(plan.forward, level_up);
  const bool faces_x = forward != Vec3(0) ? dimension_of(nearest_axis(forward)) == 0
                                          : longest_side_of(facing_x) <= longest_side_of(facing_z);
  const Opening row = faces_x ? facing_x : facing_z;

  const Cell side = step_of(faces_x ? Axis::plus_z : Axis::plus_x);
  const auto rise = [&](Cell way) {
    return way * steps_while([&](int steps) {
             const Cell first = row.first + way * steps;
             const Cell last = row.last + way * steps;
             return grid.is_solid(first - side) && grid.is_solid(last + side) &&
                    any_cell(first, last, [&](Cell each) { return !grid.is_solid(each); });
           });
  };
  Opening opening{row.first + rise(-step_of(level_up)), row.last + rise(step_of(level_up)),
                  row.through};
  if (longest_side_of(opening) > Opening::most_side_cells) return std::nullopt;
  opening.box = {grid.box_of(opening.first).min, grid.box_of(opening.last).max};
  if (plan.kind == BreakableKind::glass) {
    const float thinning = std::min(glass_thickness - grid.cell_metres(), 0.0F) / 2;
    opening.box = opening.box.grown(direction_of(opening.through) * thinning);
  }
  return opening;
}

}  // namespace zombs::levels
