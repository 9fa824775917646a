#include "levels/geometry/level.hpp"

#include <stdexcept>

#include "levels/geometry/props.hpp"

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

std::vector<Opening> find_openings(const LevelPlan& plan, const Grid& grid, const Rules& rules) {
  std::vector<Opening> openings;
  for (const BreakablePlan& breakable : plan.breakables) {
    const std::optional<Opening> opening = opening_for(breakable, grid, rules.door.thickness);
    if (!opening) throw std::invalid_argument("a breakable has no opening");
    openings.push_back(*opening);
  }
  return openings;
}

/// A piece of furniture where the plan puts it.
PropStatus piece_at_rest(const LevelPlan& plan, std::uint32_t index, const Rules& rules) {
  const FurniturePlan& piece = plan.furniture[index];
  const FurnitureRules& kind = rules.of(piece.kind);
  const PropPose pose{piece.position, piece.forward};
  PropStatus status{
      .index = index, .move = {pose, pose}, .size = kind.size, .is_solid = kind.solid};
  update_bounds(status, 0);
  return status;
}

SceneryStatus scenery_of(const LevelPlan& plan, const Rules& rules) {
  SceneryStatus scenery;
  for (std::uint32_t i = 0; i < plan.lamps.size(); ++i) {
    if (!plan.lamps[i].id.empty()) scenery.lamps.push_back({{}, i, plan.lamps[i].state});
  }
  for (std::uint32_t i = 0; i < plan.furniture.size(); ++i) {
    if (!plan.furniture[i].id.empty()) scenery.props.push_back(piece_at_rest(plan, i, rules));
  }
  scenery.breakables.resize(plan.breakables.size());
  return scenery;
}

}  // namespace

std::vector<Obstacle> list_obstacles(const Level& level, const Rules& rules) {
  const LevelPlan& plan = level.plan();
  std::vector<Obstacle> obstacles;
  obstacles.reserve(plan.doors.size() + plan.stairs.size() + plan.furniture.size() +
                    plan.breakables.size());
  for (std::uint32_t i = 0; i < plan.doors.size(); ++i)
    obstacles.push_back({level.doorways()[i].box, i});
  for (const StairsPlan& stairs : plan.stairs)
    obstacles.push_back({bounds_of(stairs, level.grid())});
  for (std::uint32_t i = 0; i < plan.furniture.size(); ++i) {
    if (!plan.furniture[i].id.empty()) continue;
    const PropStatus piece = piece_at_rest(plan, i, rules);
    if (piece.is_solid) obstacles.push_back({{piece.low, piece.high}});
  }
  for (std::uint32_t i = 0; i < plan.breakables.size(); ++i)
    obstacles.push_back(level.breakable_obstacle(i));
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
    : plan_(std::move(plan)),
      grid_(std::move(grid)),
      doorways_(hang_doors(plan_, grid_, rules.door)),
      openings_(find_openings(plan_, grid_, rules)),
      initial_scenery_(scenery_of(plan_, rules)),
      obstacles_(index_obstacles(grid_, list_obstacles(*this, rules))),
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

std::optional<std::uint32_t> Level::whole_breakable_in(Cell cell,
                                                       const SceneryStatus& scenery) const {
  if (scenery.breakables.empty() || !grid_.contains(cell)) return std::nullopt;
  for (const Obstacle& obstacle : obstacles_[grid_.index_of(cell)]) {
    if (obstacle.breakable && is_whole(scenery.breakables, *obstacle.breakable) &&
        openings_[*obstacle.breakable].holds(cell)) {
      return obstacle.breakable;
    }
  }
  return std::nullopt;
}

std::vector<DoorStatus> Level::initial_doors() const {
  std::vector<DoorStatus> doors;
  doors.reserve(plan_.doors.size());
  for (const DoorPlan& door : plan_.doors) {
    doors.push_back({.open = door.open, .lock = door.lock, .sealed = door.sealed});
  }
  return doors;
}

std::optional<Vec3> Level::standing_place(Vec3 feet, Axis up, const BodyRules& body,
                                          const SceneryStatus& scenery) const {
  constexpr float speck = 4 * Space::tolerance;
  const Space space = space_with_doors_open().with(scenery);
  const Box seed = Box::standing(feet, up, speck, 2 * speck);
  if (!space.fits(seed)) return std::nullopt;
  const Box wanted = Box::standing(feet, up, body.radius, body.height);
  const std::optional<Box> room = space.make_room(seed, wanted);
  if (!room) return std::nullopt;
  return feet + (room->min - wanted.min);
}

}  // namespace zombs::levels
