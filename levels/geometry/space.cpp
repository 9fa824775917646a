#include "levels/geometry/space.hpp"

#include <cmath>
#include <limits>

#include "levels/geometry/buckets.hpp"
#include "levels/geometry/props.hpp"

namespace zombs::levels {

Buckets<Obstacle> index_obstacles(const Grid& grid, std::span<const Obstacle> obstacles) {
  Buckets<Obstacle> by_cell;
  if (obstacles.empty()) return by_cell;
  sort_into(by_cell, grid.cell_count(), [&](auto&& put) {
    for (const Obstacle& obstacle : obstacles) {
      for_each_cell(grid.cell_at(obstacle.box.min), grid.cell_at(obstacle.box.max), [&](Cell cell) {
        if (grid.contains(cell)) put(grid.index_of(cell), obstacle);
      });
    }
  });
  return by_cell;
}

Space Space::without_obstacles() const {
  static const Buckets<Obstacle> none;
  return {grid_, none, {}};
}

template <class Test>
bool Space::any_solid_in(Cell cell, Test&& test) const {
  if (grid_.is_solid(cell)) return test(grid_.box_of(cell));
  for (const Obstacle& obstacle : obstacles_[grid_.index_of(cell)]) {
    const bool open =
        obstacle.door && (*obstacle.door >= doors_.size() || doors_[*obstacle.door].open);
    const bool is_gone = obstacle.breakable && (!is_whole(breakables_, *obstacle.breakable) ||
                                                (obstacle.is_glass && !has_glass_));
    if (!open && !is_gone && test(obstacle.box)) return true;
  }
  return false;
}

template <class Test>
bool Space::any_solid_near(const Box& box, Test&& test) const {
  for (const PropStatus& prop : props_) {
    const Box solid{prop.low, prop.high};
    if (prop.is_solid && overlap(box, solid) && test(solid)) return true;
  }
  return any_cell(grid_.cell_at(box.min), grid_.cell_at(box.max),
                  [&](Cell cell) { return any_solid_in(cell, test); });
}

[[gnu::flatten]] bool Space::fits(const Box& box) const {
  const Box core = box.grown(Vec3(-tolerance));
  const Box world{Vec3(0), Vec3(grid_.size()) * grid_.cell_metres()};
  return overlap(core, world) &&
         !any_solid_near(core, [&](const Box& solid) { return overlap(core, solid); });
}

std::vector<Box> Space::solids_near(const Box& box) const {
  std::vector<Box> solids;
  any_solid_near(box, [&](const Box& solid) {
    if (overlap(box, solid)) solids.push_back(solid);
    return false;
  });
  return solids;
}

[[gnu::flatten]] float Space::free_distance(const Box& box, int dimension, float distance) const {
  if (distance == 0) return 0;
  const bool rising = distance > 0;
  const float face = rising ? box.max[dimension] : box.min[dimension];
  Box ahead = box.grown(Vec3(-tolerance));
  ahead.min[dimension] = rising ? face - tolerance : face + distance;
  ahead.max[dimension] = rising ? face + distance : face + tolerance;

  float free = std::abs(distance);
  any_solid_near(ahead, [&](const Box& solid) {
    const float gap = rising ? solid.min[dimension] - face : face - solid.max[dimension];
    // The margin is more than the tolerance, so that rounding cannot let a box that fits move
    // deeper into the solid.
    if (gap >= -2 * tolerance && gap < free && overlap(ahead, solid)) free = gap;
    return false;
  });
  // A gap that is only rounding would otherwise keep a resting body trembling.
  if (free < std::abs(distance) && free < tolerance / 4) return 0;
  return rising ? free : -free;
}

float Space::free_fraction(const Box& box, Vec3 travel) const {
  const Box core = box.grown(Vec3(-tolerance));
  const Line way{core.centre(), core.centre() + travel};
  std::optional<Contact> first;
  any_solid_near(core.stretched(travel), [&](const Box& solid) {
    keep_nearer(first, first_contact(way, solid.grown(core.half_size())));
    return false;
  });
  return first ? first->fraction : 1;
}

std::optional<Box> Space::make_room(Box seed, const Box& wanted) const {
  if (fits(wanted)) return wanted;
  for (int dimension = 0; dimension < 3; ++dimension) {
    const float size = wanted.max[dimension] - wanted.min[dimension];
    const float lowest = seed.min[dimension] + free_distance(seed, dimension, -size);
    const float highest = seed.max[dimension] + free_distance(seed, dimension, size) - size;
    if (highest < lowest - tolerance) return std::nullopt;
    seed.min[dimension] = std::max(lowest, std::min(wanted.min[dimension], highest));
    seed.max[dimension] = seed.min[dimension] + size;
  }
  return fits(seed) ? std::optional(seed) : std::nullopt;
}

Vec3 Space::way_out_of_props(const Box& box) const {
  constexpr int most_props_passed = 4;
  const auto prop_at = [&](Vec3 offset) {
    return solid_prop_in(props_, box.moved(offset).grown(Vec3(-tolerance)));
  };
  if (prop_at(Vec3(0)) == nullptr) return Vec3(0);
  const Space fixed = without_props();
  std::optional<Vec3> best;
  for (const Axis way : all_axes) {
    const int dimension = dimension_of(way);
    Vec3 offset(0);
    const PropStatus* prop = prop_at(offset);
    for (int passed = 0; prop != nullptr && passed < most_props_passed; ++passed) {
      offset[dimension] = sign_of(way) > 0 ? prop->high[dimension] - box.min[dimension]
                                           : prop->low[dimension] - box.max[dimension];
      prop = prop_at(offset);
    }
    if (prop != nullptr || (best && length_squared(*best) <= length_squared(offset))) continue;
    if (fixed.free_distance(box, dimension, offset[dimension]) == offset[dimension]) best = offset;
  }
  return best.value_or(Vec3(0));
}

bool Space::has_floor(Vec3 feet, Vec3 way, Axis up) const {
  const float stride = grid_.cell_metres() / 3;
  const Vec3 below = feet - direction_of(up) * stride;
  const int steps = static_cast<int>(glm::length(way) / stride) + 1;
  for (int step = 1; step <= steps; ++step) {
    if (!grid_.is_solid(grid_.cell_at(below + way * (1.0F * step / steps)))) return false;
  }
  return true;
}

std::optional<Contact> Space::trace(const Line& line) const {
  const Vec3 travel = line.to - line.from;
  Cell cell = grid_.cell_at(line.from);
  Contact entry{0, unit_or(-travel, Vec3(0))};
  std::optional<Contact> first;
  for (const PropStatus& prop : props_) {
    const Box solid{prop.low, prop.high};
    if (prop.is_solid && overlap(Box{line.from, line.from}.stretched(travel), solid))
      keep_nearer(first, first_contact(line, solid));
  }
  // Each step crosses one face, so the line cannot slip between two cells that share an edge.
  while (!grid_.is_solid(cell)) {
    any_solid_in(cell, [&](const Box& solid) {
      keep_nearer(first, first_contact(line, solid));
      return false;
    });
    const Box bounds = grid_.box_of(cell);
    float leaves = std::numeric_limits<float>::infinity();
    Axis exit{};
    for (int dimension = 0; dimension < 3; ++dimension) {
      if (travel[dimension] == 0) continue;
      const bool rising = travel[dimension] > 0;
      const float face = rising ? bounds.max[dimension] : bounds.min[dimension];
      const float fraction = (face - line.from[dimension]) / travel[dimension];
      if (fraction < leaves) {
        leaves = fraction;
        exit = axis_along(dimension, rising);
      }
    }
    if (leaves >= (first ? first->fraction : 1)) return first;
    cell += step_of(exit);
    entry = {std::max(leaves, 0.0F), direction_of(opposite(exit))};
  }
  return entry;
}

}  // namespace zombs::levels
