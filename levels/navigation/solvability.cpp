#include "levels/navigation/solvability.hpp"

#include <algorithm>
#include <cmath>

#include <fmt/core.h>

#include "levels/navigation/search.hpp"
#include "levels/physics/objectives.hpp"
#include "levels/physics/queries.hpp"
#include "messages/rules/kits.hpp"

namespace zombs::levels {
namespace {

/// The keys and the hooks.
std::vector<Item> access_items_in(const Rules& rules) {
  std::vector<Item> items;
  for (const ItemRules& row : rules.items) {
    if (rules.is_key(row.item) || brings_hook(row.item, rules)) items.push_back(row.item);
  }
  return items;
}

bool includes(const std::vector<Item>& items, Item item) {
  return std::ranges::count(items, item) > 0;
}

/// Everything that a player can reach while collecting keys and the hook, and while objectives open
/// doors.
class Exploration {
public:
  /// The item `withheld` is treated as if the level did not have it.
  Exploration(const Level& level, const SpawnPlayer& start, std::vector<Item> carried,
              std::optional<Item> withheld, const Rules& rules)
      : level_(level),
        rules_(rules),
        carried_(std::move(carried)),
        withheld_(withheld),
        world_{.doors = level.initial_doors(), .scenery = level.initial_scenery()},
        start_(level.graph().locate(centre_at(start.position, start.up, rules.body), start.up,
                                    world_.scenery)),
        search_(level) {
    explore();
  }

  bool has(Item item) const { return includes(carried_, item); }
  bool can_climb() const {
    return std::ranges::any_of(carried_, [&](Item item) { return brings_hook(item, rules_); });
  }

  /// Plays the objectives in order and returns those that cannot be met. It stops at the first of
  /// them that is not optional.
  std::vector<std::size_t> play();

  bool can_take(const SpawnPickup& pickup) const {
    return pickup.item != withheld_ && can_get_at(pickup.position, pickup.up);
  }
  bool can_find(const SurvivorPlan& survivor) const;

private:
  void explore();
  bool can_meet(const ObjectivePlan& objective) const;
  bool can_get_at(Vec3 position, Axis up) const;
  bool can_be_brought(const SurvivorPlan& survivor, const ObjectivePlan& objective) const;
  Space space() const { return level_.space(world_); }

  /// Whether `test` holds for a character in any reachable cell near a point, either in the middle
  /// of the cell or as far towards the point as it can step.
  template <class Test>
  bool from_anywhere_near(Vec3 point, float range, Test&& test) const;

  const Level& level_;
  const Rules& rules_;
  std::vector<Item> carried_;
  std::optional<Item> withheld_;
  WorldSnapshot world_;  ///< Only the doors and the scenery are used. Doors that the player could
                         ///< open are open.
  std::optional<Node> start_;
  Search search_;
};

std::vector<std::size_t> Exploration::play() {
  std::vector<std::size_t> unmet;
  for (const ObjectivePlan& objective : level_.plan().objectives) {
    if (!can_meet(objective)) {
      unmet.push_back(&objective - level_.plan().objectives.data());
      if (!objective.optional) break;
    }
    if (objective.optional || objective.opens.empty()) continue;
    for (const Vec3 place : objective.opens) {
      if (const auto door = level_.door_at(place)) world_.doors[*door] = {.open = true};
    }
    explore();
  }
  return unmet;
}

void Exploration::explore() {
  for (std::size_t known = carried_.size() + 1; start_ && known != carried_.size();) {
    known = carried_.size();
    for (DoorStatus& door : world_.doors)
      door.open = !door.sealed && (!door.lock || has(*door.lock));
    search_.begin({.start = *start_,
                   .gait = can_climb() ? Gait::climb : Gait::walk,
                   .tolls = door_tolls(world_.doors, {}, rules_.door),
                   .scenery = world_.scenery});
    search_.advance(Search::unlimited);
    for (const Item item : access_items_in(rules_)) {
      const auto lies = [&](const SpawnPickup& pickup) {
        return pickup.item == item && can_take(pickup);
      };
      const auto gives = [&](const SurvivorPlan& giver) {
        // Only one who comes out of hiding has anything to give.
        return giver.plight == SurvivorState::hiding && includes(giver.gifts, item) &&
               can_find(giver);
      };
      if (has(item) || item == withheld_) continue;
      if (std::ranges::any_of(level_.plan().pickups, lies) ||
          std::ranges::any_of(level_.plan().survivors, gives))
        carried_.push_back(item);
    }
  }
}

template <class Test>
bool Exploration::from_anywhere_near(Vec3 point, float range, Test&& test) const {
  const Grid& grid = level_.grid();
  const Vec3 margin(range + rules_.body.height + grid.cell_metres());
  return start_ &&
         any_cell(grid.cell_at(point - margin), grid.cell_at(point + margin), [&](Cell cell) {
           return std::ranges::any_of(all_axes, [&](Axis up) {
             if (!level_.graph().can_stand(cell, up) ||
                 !search_.distance_to(level_.graph().node(cell, up)))
               return false;
             Character character{.position = grid.floor_of(cell, up), .up = up};
             if (test(character)) return true;
             const Vec3 step = approach(Vec3(0), flattened(point - character.position, up),
                                        grid.cell_metres() / std::sqrt(2.0F));
             character.position +=
                 step * space().free_fraction(levels::bounds_of(character, rules_.body), step);
             return test(character);
           });
         });
}

bool Exploration::can_get_at(Vec3 position, Axis up) const {
  return from_anywhere_near(position, rules_.player.reach, [&](const Character& character) {
    return can_touch(space(), character, position, up, rules_);
  });
}

bool Exploration::can_find(const SurvivorPlan& survivor) const {
  return from_anywhere_near(survivor.position, rules_.survivor.found_within,
                            [&](const Character& character) {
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
    return from_anywhere_near(
        objective.position, objective.radius, [&](const Character& character) {
          return has_reached(character, objective, level_, world_, rules_.body);
        });
  };
  const std::vector<std::uint32_t> targets = targets_of(objective, level_);
  switch (objective.deed) {
    case ObjectiveKind::reach: return is_reached();
    case ObjectiveKind::wait: return true;
    case ObjectiveKind::use: return can_get_at(objective.position, objective.up);
    case ObjectiveKind::take:
      return std::ranges::any_of(targets,
                                 [&](std::uint32_t i) { return can_take(plan.pickups[i]); });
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

std::string lack_of(const Exploration& exploration, const LevelPlan& plan, const Rules& rules) {
  std::string lack;
  for (const Item item : access_items_in(rules)) {
    const bool matters = brings_hook(item, rules)
                             ? !exploration.can_climb()
                             : std::ranges::count(plan.doors, item, &DoorPlan::lock) > 0;
    if (matters && !exploration.has(item))
      lack.append(lack.empty() ? "; by then he has no " : " or ").append(rules.names.of(item));
  }
  return lack;
}

bool is_finished(const std::vector<std::size_t>& unmet, const LevelPlan& plan) {
  return unmet.empty() || plan.objectives[unmet.back()].optional;
}

}  // namespace

std::vector<Item> access_items_of(const SpawnPlayer& start, const Rules& rules) {
  std::vector<Item> carried;
  for (const Item item : access_items_in(rules)) {
    const std::optional<WeaponKind> weapon = rules.of(item).weapon;
    const bool is_worn = weapon && std::ranges::count(start.weapons, *weapon) > 0;
    if (is_worn || includes(start.items, item)) carried.push_back(item);
  }
  return carried;
}

Solvability check_solvability(const Level& level, const SpawnPlayer& start,
                              const std::vector<Item>& carried, const Rules& rules) {
  const LevelPlan& plan = level.plan();
  Solvability solvability{.carried_on = carried};
  Exploration exploration(level, start, carried, {}, rules);
  const std::vector<std::size_t> unmet = exploration.play();
  const std::vector<Item> access_items = access_items_in(rules);
  const std::string lack = lack_of(exploration, plan, rules);
  for (const std::size_t index : unmet) {
    solvability.findings.push_back(
        {"objectives", index,
         fmt::format("a player cannot meet '{}'{}", plan.objectives[index].text, lack)});
  }
  const bool finishes = is_finished(unmet, plan);
  for (std::size_t i = 0; i < plan.pickups.size(); ++i) {
    const Item item = plan.pickups[i].item;
    const bool is_access_item = std::ranges::count(access_items, item) > 0;
    // If an objective cannot be met, most of the level is unreachable, and reporting each pickup
    // would be noise.
    if ((!finishes && !is_access_item) || exploration.can_take(plan.pickups[i])) continue;
    solvability.findings.push_back(
        {"pickups", i, fmt::format("a player cannot reach this {}", rules.names.of(item)),
         is_access_item});
  }
  if (!finishes) return solvability;
  for (std::size_t i = 0; i < plan.survivors.size(); ++i) {
    if (!exploration.can_find(plan.survivors[i]))
      solvability.findings.push_back({"survivors", i, "a player cannot find this survivor", false});
  }
  for (const Item item : access_items) {
    if (includes(carried, item) || !exploration.has(item)) continue;
    if (!is_finished(Exploration(level, start, carried, item, rules).play(), plan))
      solvability.carried_on.push_back(item);
  }
  return solvability;
}

}  // namespace zombs::levels
