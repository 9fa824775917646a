#include "actors/game/director/floor_contents.hpp"

#include <algorithm>
#include <set>
#include <string_view>

#include "levels/physics/queries.hpp"

namespace zombs::game::director {
namespace {

void spawn_scenery(const SceneryStatus& scenery, const bus::Context& context) {
  std::set<std::string_view> lamp_ids;
  for (const LampStatus& lamp : scenery.lamps) {
    if (lamp_ids.insert(context.level().plan().lamps.at(lamp.index).id).second)
      context.spawn<Kind::lamp>(StartLamp{lamp.index, lamp.state});
  }
  for (const PropStatus& prop : scenery.props) context.spawn<Kind::prop>(StartProp{prop});
  for (std::uint32_t i = 0; i < scenery.breakables.size(); ++i)
    context.spawn<Kind::breakable>(StartBreakable{i, scenery.breakables[i].is_broken});
}

/// A prop that is on its way goes on from there after a retry, so that it still arrives.
SceneryStatus scenery_to_keep(const WorldSnapshot& world) {
  SceneryStatus scenery = world.scenery;
  for (PropStatus& prop : scenery.props) {
    prop.move.since -= world.tick;
    prop.move.until = std::max(prop.move.until - world.tick, 0);
  }
  return scenery;
}

void dismiss_scenery(const SceneryStatus& scenery, const bus::Context& context) {
  std::set<Address> lamps;
  for (const LampStatus& lamp : scenery.lamps) {
    if (lamps.insert(lamp.id).second) context.send(lamp.id, Dismiss{});
  }
  for (const PropStatus& prop : scenery.props) context.send(prop.id, Dismiss{});
  for (const BreakableStatus& breakable : scenery.breakables) {
    if (breakable.id) context.send(breakable.id, Dismiss{});
  }
}

}  // namespace

FloorContents FloorContents::of(const levels::Level& level, const Rules& rules) {
  const levels::LevelPlan& plan = level.plan();
  FloorContents contents{level.initial_doors(), plan.pickups, plan.zombies};
  contents.scenery = level.initial_scenery();
  for (const levels::SurvivorPlan& survivor : plan.survivors) {
    const Vec3 place = level.standing_place(survivor.position, levels::level_up, rules.body)
                           .value_or(survivor.position);
    contents.survivors.push_back(
        {static_cast<std::uint32_t>(contents.survivors.size()), place, survivor.plight});
  }
  return contents;
}

void FloorContents::spawn(const bus::Context& context) const {
  for (std::uint32_t i = 0; i < doors.size(); ++i) {
    context.spawn<Kind::door>(StartDoor{context.level().doorways()[i].position, doors[i].open,
                                        doors[i].lock, doors[i].sealed, i});
  }
  for (const SpawnPickup& pickup : pickups) spawn_pickup(pickup, context);
  for (const SpawnZombie& zombie : zombies) spawn_zombie(zombie, context);
  for (const StartSurvivor& survivor : survivors) context.spawn<Kind::survivor>(survivor);
  spawn_scenery(scenery, context);
}

FloorContents FloorContents::remainder(ZombieId first_zombie, const bus::Context& context) const {
  const WorldSnapshot& world = context.world();
  FloorContents left{.doors = world.doors, .scenery = scenery_to_keep(world)};
  std::vector<PickupStatus> lying = world.pickups;
  for (const SpawnPickup& pickup : pickups) {
    const auto it = std::ranges::find_if(lying, [&](const PickupStatus& each) {
      return each.position == pickup.position && each.item == pickup.item;
    });
    if (it == lying.end()) continue;
    lying.erase(it);
    left.pickups.push_back(pickup);
  }
  for (const PickupStatus& dropped : lying)
    left.pickups.push_back({dropped.item, dropped.position, dropped.up});
  for (std::uint32_t i = 0; i < zombies.size(); ++i) {
    const Character* character = levels::find_character(world, ZombieId(first_zombie.number() + i));
    const Character* player = levels::nearest_player(world, zombies[i].position);
    const bool is_clear =
        player == nullptr || glm::distance(player->position, zombies[i].position) >
                                 context.rules().director.retry_clearance;
    if (character != nullptr && character->is_alive() && is_clear)
      left.zombies.push_back(zombies[i]);
  }
  for (const SurvivorStatus& survivor : world.survivors) {
    left.survivors.push_back(
        {survivor.index, levels::find_character(world, survivor.id)->position, survivor.plight});
  }
  return left;
}

void spawn_zombie(const SpawnZombie& zombie, const bus::Context& context) {
  const auto place = context.level().standing_place(
      zombie.position, zombie.up, context.rules().body_of(zombie.kind), context.world().scenery);
  if (!place) return context.refuse("there is no room for a zombie there");
  context.spawn<Kind::zombie>(StartZombie{*place, zombie.forward, zombie.kind, zombie.passive,
                                          zombie.hunting, zombie.up, zombie.roams, zombie.id});
}

void spawn_pickup(const SpawnPickup& pickup, const bus::Context& context) {
  context.spawn<Kind::pickup>(
      StartPickup{pickup.item, pickup.position, pickup.up, pickup.text, pickup.id});
}

void clear_floor(const bus::Context& context) {
  const WorldSnapshot& world = context.world();
  for (const SurvivorStatus& survivor : world.survivors) context.send(survivor.id, Dismiss{});
  for (const DoorStatus& door : world.doors) {
    if (door.id) context.send(door.id, Dismiss{});
  }
  dismiss_scenery(world.scenery, context);
  for (const PickupStatus& pickup : world.pickups) context.send(pickup.id, Dismiss{});
  for (const Character& zombie : levels::zombie_characters(world))
    context.send(ZombieId::from(zombie.id), Dismiss{});
}

}  // namespace zombs::game::director
