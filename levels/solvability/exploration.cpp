#include "levels/solvability/exploration.hpp"

#include <algorithm>
#include <utility>

#include "levels/physics/objectives.hpp"
#include "levels/physics/queries.hpp"
#include "levels/physics/sight.hpp"
#include "messages/rules/kits.hpp"

namespace zombs::levels {
namespace {

/// From the middle of a cell. A longer step could cross a pit.
constexpr float to_corner_cells = 0.70710678F;

}  // namespace

std::vector<Item> access_items_in(const Rules& rules) {
  std::vector<Item> items;
  for (const ItemRules& row : rules.items) {
    if (rules.is_key(row.item) || brings_hook(row.item, rules)) items.push_back(row.item);
  }
  return items;
}

Exploration::Exploration(const Level& level, const SpawnPlayer& start, std::vector<Item> carried,
                         const Rules& rules)
    : level_(level),
      rules_(rules),
      carried_(std::move(carried)),
      world_{.doors = level.initial_doors(), .scenery = level.initial_scenery()},
      search_(level) {
  add_start(start.position, start.up);
}

void Exploration::carry(Item item) {
  if (has(item) || (!rules_.is_key(item) && !brings_hook(item, rules_))) return;
  carried_.push_back(item);
  has_changed_ = true;
}

void Exploration::unlock_door(std::uint32_t index) {
  has_changed_ |= !can_open(index);
  world_.doors[index] = {.open = true};
}

void Exploration::clear_breakable(std::uint32_t index) {
  has_changed_ |= !std::exchange(world_.scenery.breakables[index].is_broken, true);
}

void Exploration::clear_prop(std::uint32_t furniture) {
  for (PropStatus& prop : world_.scenery.props) {
    if (prop.index == furniture) has_changed_ |= std::exchange(prop.is_solid, false);
  }
}

void Exploration::add_start(Vec3 feet, Axis up) {
  const std::optional<Node> node =
      level_.graph().locate(centre_at(feet, up, rules_.body), up, world_.scenery);
  if (!node || std::ranges::count(starts_, *node) > 0) return;
  starts_.push_back(*node);
  has_changed_ = true;
}

bool Exploration::explore() {
  if (!std::exchange(has_changed_, false) || starts_.empty()) return false;
  for (DoorStatus& door : world_.doors) door.open = !door.sealed && (!door.lock || has(*door.lock));
  search_.begin({.start = starts_.front(),
                 .gait = can_climb() ? Gait::climb : Gait::walk,
                 .tolls = door_tolls(world_.doors, {}, rules_.door),
                 .more_starts = {starts_.begin() + 1, starts_.end()},
                 .scenery = world_.scenery});
  search_.advance(Search::unlimited);
  return true;
}

bool Exploration::has(Item item) const {
  return std::ranges::count(carried_, item) > 0;
}

bool Exploration::can_climb() const {
  return std::ranges::any_of(carried_, [&](Item item) { return brings_hook(item, rules_); });
}

template <class Test>
bool Exploration::from_anywhere_near(const Box& box, float range, float stride_cells,
                                     Test&& test) const {
  const Grid& grid = level_.grid();
  const Box near = box.grown(Vec3(range + rules_.body.height + grid.cell_metres()));
  const auto cell_nearest = [&](Vec3 point) {
    return grid.cell_at(glm::clamp(point, Vec3(0), Vec3(grid.size()) * grid.cell_metres()));
  };
  const auto holds_on = [&](Cell cell, Axis up) {
    if (!level_.graph().can_stand(cell, up) || !search_.distance_to(level_.graph().node(cell, up)))
      return false;
    Character character{.position = grid.floor_of(cell, up), .up = up};
    if (test(character)) return true;
    if (stride_cells == 0) return false;
    const Vec3 way = glm::clamp(character.position, box.min, box.max) - character.position;
    const Vec3 step = approach(Vec3(0), flattened(way, up), stride_cells * grid.cell_metres());
    character.position += step * space().free_fraction(bounds_of(character, rules_.body), step);
    return test(character);
  };
  return !starts_.empty() &&
         any_cell(cell_nearest(near.min), cell_nearest(near.max), [&](Cell cell) {
           return std::ranges::any_of(all_axes, [&](Axis up) { return holds_on(cell, up); });
         });
}

bool Exploration::can_get_at(Vec3 position, Axis up) const {
  return from_anywhere_near({position, position}, rules_.player.reach, to_corner_cells,
                            [&](const Character& character) {
                              return can_touch(space(), character, position, up, rules_);
                            });
}

bool Exploration::can_enter(const Box& box) const {
  return from_anywhere_near(box, 0, to_corner_cells, [&](const Character& character) {
    return overlap(box, bounds_of(character, rules_.body));
  });
}

/// A door stands in the middle of a cell that cannot be walked while it is shut.
bool Exploration::can_come_up_to(const Box& solid) const {
  return from_anywhere_near(solid, rules_.player.reach, 1, [&](const Character& character) {
    const Vec3 centre = centre_of(character, rules_.body);
    const Vec3 nearest =
        approach(glm::clamp(centre, solid.min, solid.max), centre, Space::tolerance);
    return glm::distance(centre, nearest) <= rules_.player.reach &&
           space().is_clear(centre, nearest);
  });
}

bool Exploration::can_see(const Box& box, bool through_glass) const {
  const float range = rules_.director.sighting_metres;
  const Space seen = through_glass ? space().without_glass() : space();
  return from_anywhere_near(box, range, 0, [&](const Character& character) {
    const Vec3 eyes = eyes_at(character.position, character.up, rules_.body);
    const Vec3 gaze = box.centre() - eyes;
    return gaze == Vec3(0) || ViewCone{eyes, glm::normalize(gaze), -1, range}.shows(box, seen);
  });
}

bool Exploration::can_find(const SurvivorPlan& survivor) const {
  return from_anywhere_near({survivor.position, survivor.position}, rules_.survivor.found_within,
                            to_corner_cells, [&](const Character& character) {
                              return finds(character, survivor.position, space(), rules_);
                            });
}

/// A survivor has no hook.
bool Exploration::can_be_brought(const SurvivorPlan& survivor,
                                 const ObjectivePlan& objective) const {
  const auto node_under = [&](Vec3 feet) {
    return level_.graph().locate(centre_at(feet, level_up, rules_.body), level_up, world_.scenery);
  };
  const std::optional<Node> from = node_under(survivor.position);
  const std::optional<Node> to = node_under(objective.position);
  if (!from || !to ||
      glm::distance(level_.graph().position_of(*to), objective.position) >
          rules_.survivor.escorted_within) {
    return false;
  }
  Search walk(level_);
  walk.begin({.start = *from,
              .goal = to,
              .tolls = door_tolls(world_.doors, {}, rules_.door),
              .scenery = world_.scenery});
  walk.advance(Search::unlimited);
  return walk.distance_to(*to).has_value();
}

bool Exploration::can_meet(const ObjectivePlan& objective) const {
  const LevelPlan& plan = level_.plan();
  const auto is_reached = [&] {
    return from_anywhere_near({objective.position, objective.position}, objective.radius,
                              to_corner_cells, [&](const Character& character) {
                                return has_reached(character, objective, level_, world_,
                                                   rules_.body);
                              });
  };
  const std::vector<std::uint32_t> targets = targets_of(objective, level_);
  switch (objective.deed) {
    case ObjectiveKind::reach: return is_reached();
    case ObjectiveKind::wait: return true;
    case ObjectiveKind::use: return can_get_at(objective.position, objective.up);
    case ObjectiveKind::take:
      return std::ranges::any_of(targets, [&](std::uint32_t i) {
        return can_get_at(plan.pickups[i].position, plan.pickups[i].up);
      });
    case ObjectiveKind::find:
      return std::ranges::any_of(targets,
                                 [&](std::uint32_t i) { return can_find(plan.survivors[i]); });
    case ObjectiveKind::escort:
      return is_reached() && std::ranges::all_of(plan.survivors, [&](const SurvivorPlan& survivor) {
               return (!survivor.follows && survivor.plight != SurvivorState::following) ||
                      can_be_brought(survivor, objective);
             });
    case ObjectiveKind::open: break;
  }
  return std::ranges::any_of(targets, [&](std::uint32_t i) {
    return world_.doors[i].open && can_get_at(level_.doorways()[i].position, level_up);
  });
}

}  // namespace zombs::levels
