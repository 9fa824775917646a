#include "actors/game/triggers/things.hpp"

#include <algorithm>
#include <utility>

#include "levels/physics/queries.hpp"

namespace zombs::game::triggers {
namespace {

/// The id of the actor that a message starts, which may be empty.
std::string_view id_started_by(const Body& body, const levels::LevelPlan& plan) {
  if (const auto* zombie = body.as<StartZombie>()) return zombie->id;
  if (const auto* pickup = body.as<StartPickup>()) return pickup->id;
  if (const auto* door = body.as<StartDoor>()) return plan.doors.at(door->index).id;
  if (const auto* person = body.as<StartSurvivor>()) return plan.survivors.at(person->index).id;
  if (const auto* lamp = body.as<StartLamp>()) return plan.lamps.at(lamp->index).id;
  if (const auto* prop = body.as<StartProp>()) return plan.furniture.at(prop->prop.index).id;
  if (const auto* pane = body.as<StartBreakable>()) return plan.breakables.at(pane->index).id;
  return {};
}

template <class Status>
const Status* find_in(const std::vector<Status>& list, Address id) {
  const auto found = std::ranges::find_if(list, [&](const Status& each) { return each.id == id; });
  return found != list.end() ? &*found : nullptr;
}

const levels::Doorway* find_doorway(Address id, const bus::Context& context) {
  const DoorStatus* door = levels::find_door(context.world(), id);
  if (door == nullptr) return nullptr;
  return &context.level().doorways().at(door - context.world().doors.data());
}

}  // namespace

void Things::note_start(const Envelope& message, const levels::Level& level) {
  if (const std::string_view id = id_started_by(message.body, level.plan()); !id.empty())
    add({std::string(id), message.to, message.body});
  if (const auto* door = message.body.as<StartDoor>()) {
    std::string name = levels::name_of_door(door->index);
    if (levels::triggers_of(level).used_names.contains(name)) add({std::move(name), message.to});
  }
}

void Things::add(Thing thing) {
  const auto place = std::ranges::upper_bound(named, thing.actor, std::less(), &Thing::actor);
  named.insert(place, std::move(thing));
}

void Things::forget(Address actor) {
  const auto own = std::ranges::equal_range(named, actor, std::less(), &Thing::actor);
  named.erase(own.begin(), own.end());
}

bool Things::has_name(Address actor, std::string_view name) const {
  const auto own = std::ranges::equal_range(named, actor, std::less(), &Thing::actor);
  return std::ranges::count(own, name, &Thing::name) > 0;
}

std::vector<Address> Things::actors_called(std::string_view name) const {
  std::vector<Address> actors;
  for (const Thing& thing : named) {
    if (thing.name == name) actors.push_back(thing.actor);
  }
  return actors;
}

std::vector<Body> Things::still_there(const WorldSnapshot& world) const {
  std::vector<Body> starts;
  for (const Thing& thing : named) {
    const Character* character = levels::find_character(world, thing.actor);
    const bool is_there = character != nullptr ? character->is_zombie() && character->is_alive()
                                               : find_in(world.pickups, thing.actor) != nullptr;
    if (is_there && thing.start) starts.push_back(*thing.start);
  }
  return starts;
}

void Things::restore(const std::vector<Body>& starts, const bus::Context& context) {
  std::vector<Thing> furnished = named;
  for (const Body& start : starts) {
    if (const auto* zombie = start.as<StartZombie>()) {
      const auto own = std::ranges::find_if(furnished, [&](const Thing& thing) {
        const auto* other = thing.start ? thing.start->as<StartZombie>() : nullptr;
        return other != nullptr && other->id == zombie->id && other->position == zombie->position;
      });
      if (own != furnished.end()) {
        furnished.erase(own);
        continue;
      }
      context.send(the_director,
                   SpawnZombie{zombie->position, zombie->kind, zombie->forward, zombie->passive,
                               zombie->hunting, zombie->up, zombie->roams, zombie->id});
    } else if (const auto* pickup = start.as<StartPickup>()) {
      for (const PickupStatus& lying : context.world().pickups) {
        if (lying.item == pickup->item && lying.position == pickup->position &&
            !has_name(lying.id, pickup->id)) {
          add({pickup->id, lying.id, start});
        }
      }
    }
  }
}

std::optional<levels::Box> bounds_of(Address actor, const bus::Context& context) {
  constexpr float pickup_metres = 0.3F;
  if (const Character* character = levels::find_character(context.world(), actor))
    return levels::bounds_of(*character, context.rules().body);
  if (const levels::Doorway* doorway = find_doorway(actor, context)) return doorway->box;
  if (const PickupStatus* pickup = find_in(context.world().pickups, actor))
    return levels::Box::standing(pickup->position, pickup->up, pickup_metres / 2, pickup_metres);

  const SceneryStatus& scenery = context.world().scenery;
  if (const PropStatus* prop = find_in(scenery.props, actor))
    return levels::Box{prop->low, prop->high};
  if (const BreakableStatus* pane = find_in(scenery.breakables, actor))
    return context.level().breakable_obstacle(pane - scenery.breakables.data()).box;
  if (const LampStatus* lamp = find_in(scenery.lamps, actor)) {
    // A lamp is seen by its light, which falls on the place under it.
    return levels::Box::standing(context.level().plan().lamps.at(lamp->index).position,
                                 levels::level_up, pickup_metres / 2, context.rules().body.height);
  }
  return std::nullopt;
}

std::optional<Vec3> position_of(Address actor, const bus::Context& context) {
  if (const Character* character = levels::find_character(context.world(), actor))
    return character->position;
  if (const levels::Doorway* doorway = find_doorway(actor, context)) return doorway->position;
  if (const PickupStatus* pickup = find_in(context.world().pickups, actor)) return pickup->position;
  const std::optional<levels::Box> box = bounds_of(actor, context);
  if (!box) return std::nullopt;
  return box->centre() - levels::direction_of(levels::level_up) * box->half_size();
}

}  // namespace zombs::game::triggers
