#include "levels/geometry/level.hpp"

#include <stdexcept>

namespace zombs::levels {
namespace {

/// The cell that something stands in, even if its position is exactly on the floor.
Cell cell_above(const Grid& grid, Vec3 position) {
  return grid.cell_at(position + direction_of(level_up) * Space::tolerance);
}

/// The open cells in a row from `cell` on.
Box open_run(const Grid& grid, Cell cell, Axis along) {
  Cell last = cell;
  while (!grid.is_solid(last + step_of(along))) last += step_of(along);
  return grid.box_of(cell).stretched(Vec3(last - cell) * grid.cell_metres());
}

std::vector<Doorway> hang_doors(const LevelPlan& plan, const Grid& grid, const DoorRules& rules) {
  std::vector<Doorway> doorways;
  for (const DoorPlan& door : plan.doors) {
    const std::optional<Doorway> doorway = doorway_at(grid, door.position, rules);
    if (!doorway) throw std::invalid_argument("a door has no doorway");
    doorways.push_back(*doorway);
  }
  return doorways;
}

Box bounds_of(const FurniturePlan& piece, Vec3 size) {
  const Vec3 forward = level_direction(piece.forward, level_up);
  const Vec3 up = direction_of(level_up);
  const Vec3 extent =
      glm::abs(forward) * size.x + up * size.y + glm::abs(glm::cross(forward, up)) * size.z;
  return Box::around(piece.position + up * (size.y / 2), extent / 2.0F);
}

}  // namespace

std::vector<Obstacle> list_obstacles(const LevelPlan& plan, const Grid& grid, const Rules& rules,
                                     const std::vector<Doorway>& doorways) {
  std::vector<Obstacle> obstacles;
  obstacles.reserve(doorways.size() + plan.stairs.size() + plan.furniture.size());
  for (std::uint32_t i = 0; i < doorways.size(); ++i) obstacles.push_back({doorways[i].box, i});
  for (const StairsPlan& stairs : plan.stairs) obstacles.push_back({bounds_of(stairs, grid)});
  for (const FurniturePlan& piece : plan.furniture) {
    const FurnitureRules& kind = rules.of(piece.kind);
    if (kind.solid) obstacles.push_back({bounds_of(piece, kind.size)});
  }
  return obstacles;
}

std::optional<Doorway> doorway_at(const Grid& grid, Vec3 position, const DoorRules& rules) {
  const Cell cell = cell_above(grid, position);
  if (grid.is_solid(cell) || !grid.is_solid(cell - step_of(level_up))) return std::nullopt;
  for (const auto& [through, across] :
       {std::pair(Axis::plus_x, Axis::plus_z), std::pair(Axis::plus_z, Axis::plus_x)}) {
    if (!grid.is_solid(cell + step_of(across)) || !grid.is_solid(cell - step_of(across))) continue;
    const Vec3 thinning = direction_of(through) * ((rules.thickness - grid.cell_metres()) / 2);
    return Doorway{cell, grid.floor_of(cell, level_up), through,
                   open_run(grid, cell, level_up).grown(thinning)};
  }
  return std::nullopt;
}

Box bounds_of(const StairsPlan& stairs, const Grid& grid) {
  const Axis forward = nearest_axis(level_direction(stairs.forward, level_up));
  const Cell cell = cell_above(grid, stairs.position + direction_of(forward) * Space::tolerance);
  const Box run = open_run(grid, cell, forward);
  const Box shaft = open_run(grid, cell, level_up);
  Box bounds{glm::min(run.min, shaft.min), glm::max(run.max, shaft.max)};
  const int dimension = dimension_of(forward);
  (sign_of(forward) > 0 ? bounds.min : bounds.max)[dimension] = stairs.position[dimension];
  return bounds;
}

Level::Level(LevelPlan plan, Grid grid, const Rules& rules)
    : names(rules.names),
      plan_(std::move(plan)),
      grid_(std::move(grid)),
      doorways_(hang_doors(plan_, grid_, rules.door)),
      obstacles_(index_obstacles(grid_, list_obstacles(plan_, grid_, rules, doorways_))),
      graph_(grid_, space_with_doors_open(), rules.body) {}

std::optional<std::uint32_t> Level::door_in(int cell_index) const {
  for (const Obstacle& obstacle : obstacles_[cell_index]) {
    if (!obstacle.door) continue;
    const Cell apart = grid_.cell_of(cell_index) - doorways_[*obstacle.door].cell;
    if (flattened(Vec3(apart), level_up) == Vec3(0)) return obstacle.door;
  }
  return std::nullopt;
}

std::optional<std::uint32_t> Level::door_at(Vec3 point) const {
  const Cell cell = cell_above(grid_, point);
  return grid_.contains(cell) ? door_in(grid_.index_of(cell)) : std::nullopt;
}

std::vector<DoorStatus> Level::initial_doors() const {
  std::vector<DoorStatus> doors;
  doors.reserve(plan_.doors.size());
  for (const DoorPlan& door : plan_.doors) {
    doors.push_back({.open = door.open, .lock = door.lock, .sealed = door.sealed});
  }
  return doors;
}

std::optional<Vec3> Level::standing_place(Vec3 feet, Axis up, const BodyRules& body) const {
  constexpr float speck = 4 * Space::tolerance;
  const Space space = space_with_doors_open();
  const Box seed = Box::standing(feet, up, speck, 2 * speck);
  if (!space.fits(seed)) return std::nullopt;
  const Box wanted = Box::standing(feet, up, body.radius, body.height);
  const std::optional<Box> room = space.make_room(seed, wanted);
  if (!room) return std::nullopt;
  return feet + (room->min - wanted.min);
}

}  // namespace zombs::levels
