#include "levels/solvability/level_things.hpp"

#include <algorithm>
#include <functional>

#include "messages/rules/kits.hpp"

namespace zombs::levels {
namespace {

LevelThing standing_thing(Kind kind, const std::string& id, Vec3 feet, Axis up,
                          const BodyRules& body) {
  return {.kind = kind,
          .names = {id},
          .position = feet,
          .up = up,
          .bounds = Box::standing(feet, up, body.radius, body.height)};
}

std::vector<LevelThing> all_things_in(const Level& level, const Rules& rules) {
  const LevelPlan& plan = level.plan();
  std::vector<LevelThing> things;
  things.reserve(plan.pickups.size() + plan.zombies.size());
  for (const SpawnPickup& pickup : plan.pickups) things.push_back(thing_of(pickup));
  for (const SpawnZombie& zombie : plan.zombies) things.push_back(thing_of(zombie, rules));
  for (const LampPlan& lamp : plan.lamps)
    things.push_back(standing_thing(Kind::lamp, lamp.id, lamp.position, level_up, rules.body));
  for (std::uint32_t i = 0; i < plan.survivors.size(); ++i) {
    const SurvivorPlan& person = plan.survivors[i];
    things.push_back(
        standing_thing(Kind::survivor, person.id, person.position, level_up, rules.body));
    things.back().index = i;
  }
  for (std::uint32_t i = 0; i < plan.doors.size(); ++i) {
    const Doorway& doorway = level.doorways()[i];
    things.push_back({Kind::door,
                      i,
                      {plan.doors[i].id, name_of_door(i)},
                      doorway.position,
                      level_up,
                      doorway.box});
  }
  for (std::uint32_t i = 0; i < plan.breakables.size(); ++i) {
    const BreakablePlan& each = plan.breakables[i];
    things.push_back(
        {Kind::breakable, i, {each.id}, each.position, level_up, level.openings()[i].box});
  }
  for (const PropStatus& prop : level.initial_scenery().props) {
    const FurniturePlan& piece = plan.furniture[prop.index];
    things.push_back(
        {Kind::prop, prop.index, {piece.id}, piece.position, level_up, {prop.low, prop.high}});
  }
  const std::vector<Region>& regions = triggers_of(level).regions;
  for (std::uint32_t i = 0; i < regions.size(); ++i) {
    for (const Box& box : regions[i].boxes)
      things.push_back({Kind::nobody, i, {regions[i].id}, regions[i].position, level_up, box});
  }
  return things;
}

}  // namespace

LevelThing thing_of(const SpawnPickup& pickup) {
  constexpr float pickup_metres = 0.3F;
  return {.kind = Kind::pickup,
          .names = {pickup.id},
          .position = pickup.position,
          .up = pickup.up,
          .bounds = Box::standing(pickup.position, pickup.up, pickup_metres / 2, pickup_metres),
          .item = pickup.item};
}

LevelThing thing_of(const SpawnZombie& zombie, const Rules& rules) {
  return standing_thing(Kind::zombie, zombie.id, zombie.position, zombie.up,
                        rules.body_of(zombie.kind));
}

std::vector<LevelThing> things_that_matter(const Level& level, const Rules& rules) {
  const TriggerSet& set = triggers_of(level);
  KindSet awaited;
  for (const Trigger& trigger : set.triggers) awaited |= trigger.when.senders;
  const auto is_used = [&](const std::string& name) {
    return set.used_names.contains(name) || std::ranges::binary_search(set.sights, name);
  };
  const auto matters = [&](const LevelThing& thing) {
    if (std::ranges::any_of(thing.names, is_used)) return true;
    if (thing.item && (rules.is_key(*thing.item) || brings_hook(*thing.item, rules))) return true;
    switch (thing.kind) {
      case Kind::nobody:
      case Kind::survivor:
      case Kind::breakable: return true;
      case Kind::pickup:
      case Kind::door: return awaited.test(static_cast<std::size_t>(thing.kind));
      default: return false;
    }
  };
  std::vector<LevelThing> things = all_things_in(level, rules);
  std::erase_if(things, std::not_fn(matters));
  return things;
}

}  // namespace zombs::levels
