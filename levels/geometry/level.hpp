#pragma once

#include <optional>
#include <utility>
#include <vector>

#include "levels/geometry/opening.hpp"
#include "levels/geometry/plan.hpp"
#include "levels/geometry/space.hpp"
#include "levels/geometry/walk_graph.hpp"
#include "messages/rules/rules.hpp"

namespace zombs::levels {

struct TriggerSet;

/// Where a door hangs: across the middle of a cell that has walls on two opposite sides.
struct Doorway {
  Cell cell{};
  Vec3 position{};  ///< The middle of its threshold.
  Axis through{};   ///< The way through it: +X or +Z.
  Box box;          ///< What it blocks while closed: from wall to wall, and floor to ceiling.
};

/// The doorway in the cell at `position`, if that cell can hold a door.
std::optional<Doorway> doorway_at(const Grid& grid, Vec3 position, const DoorRules& rules);

/// What a flight of stairs takes up: it ends at the next wall, and reaches the ceiling.
Box bounds_of(const StairsPlan& stairs, const Grid& grid);

/// The parts of a level that never change. All actors share one instance.
class Level {
public:
  /// `plan` must have passed `read_level`'s checks.
  Level(LevelPlan plan, Grid grid, const Rules& rules);
  Level(const Level&) = delete;
  Level& operator=(const Level&) = delete;

  const LevelPlan& plan() const { return plan_; }
  const Grid& grid() const { return grid_; }
  const WalkGraph& graph() const { return graph_; }
  const std::vector<Doorway>& doorways() const { return doorways_; }
  /// For each of the plan's breakables.
  const std::vector<Opening>& openings() const { return openings_; }

  /// Null if it has no triggers and no regions.
  const TriggerSet* triggers() const { return triggers_.get(); }
  /// They are checked against the rest of the level, and so come last, before it is shared.
  void set_triggers(Shared<TriggerSet> triggers) { triggers_ = std::move(triggers); }

  Space space(std::span<const DoorStatus> doors) const { return {grid_, obstacles_, doors}; }
  Space space(const WorldSnapshot& world) const { return space(world.doors).with(world.scenery); }
  Space space_with_doors_open() const { return {grid_, obstacles_, {}}; }
  Space walls() const { return space_with_doors_open().without_obstacles(); }

  /// The index of the door in the cell with this index, if there is one.
  std::optional<std::uint32_t> door_in(int cell_index) const;

  /// The index of the door whose cell holds a point.
  std::optional<std::uint32_t> door_at(Vec3 point) const;

  /// The doors as the level's file has them.
  std::vector<DoorStatus> initial_doors() const;

  /// The index of the breakable that is whole and has its opening in a cell, if there is one.
  std::optional<std::uint32_t> whole_breakable_in(Cell cell, const SceneryStatus& scenery) const;

  Obstacle breakable_obstacle(std::uint32_t index) const {
    return {.box = openings_[index].box,
            .breakable = index,
            .is_glass = plan_.breakables[index].kind == BreakableKind::glass};
  }

  /// The lamps, props and breakables as the level's file has them.
  const SceneryStatus& initial_scenery() const { return initial_scenery_; }

  /// Whether any obstacle touches a cell.
  bool is_cluttered(Cell cell) const {
    return grid_.contains(cell) && !obstacles_[grid_.index_of(cell)].empty();
  }

  /// The place where a body that is spawned at `feet` will stand: there, or moved just clear of
  /// what it touches. Returns nothing if the point is inside a solid, or the gap is too small.
  std::optional<Vec3> standing_place(Vec3 feet, Axis up, const BodyRules& body,
                                     const SceneryStatus& scenery = {}) const;

private:
  LevelPlan plan_;
  Grid grid_;
  std::vector<Doorway> doorways_;
  std::vector<Opening> openings_;
  SceneryStatus initial_scenery_;
  Buckets<Obstacle> obstacles_;
  WalkGraph graph_;
  Shared<TriggerSet> triggers_;
};

/// The levels of one game, in the order they are played. Only a story has more than one.
using Floors = std::vector<Shared<Level>>;

/// A level's doors, stairs, breakables, and the solid furniture that cannot move.
std::vector<Obstacle> list_obstacles(const Level& level, const Rules& rules);

}  // namespace zombs::levels
