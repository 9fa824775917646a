// What a trigger's sends do to a playthrough.

#include <algorithm>
#include <utility>

#include "levels/geometry/props.hpp"
#include "levels/solvability/playthrough.hpp"
#include "messages/codec/read.hpp"
#include "messages/rules/kits.hpp"

namespace zombs::levels {
namespace {

template <class... Messages>
bool is_a_send_of(const Send& send) {
  return ((send.type->name == Messages::type_name) || ...);
}

/// The items that a send lays out or hands over.
std::vector<Item> items_given_by(const Send& send, const When& when, const Rules& rules) {
  std::vector<Item> items;
  if (is_a_send_of<SpawnPickup, ReceiveItem>(send)) {
    if (const std::optional<Value> item = known_field(send, "item", when, rules.names))
      items.push_back(decode<Item>(*item, rules.names));
  } else if (const Equip* kit = send.body ? send.body->as<Equip>() : nullptr) {
    items = kit->items;
    for (const WeaponKind weapon : kit->weapons) {
      if (const std::optional<Item> item = item_that_brings(weapon, rules)) items.push_back(*item);
    }
  }
  return items;
}

}  // namespace

bool can_open_the_way(const Send& send, const When& when, const Rules& rules) {
  const auto gives_access = [&](Item item) {
    return rules.is_key(item) || brings_hook(item, rules);
  };
  return is_a_send_of<ReleaseDoor, OpenDoor, Break, MoveProp, PlaceCharacter>(send) ||
         std::ranges::any_of(items_given_by(send, when, rules), gives_access);
}

template <class T>
std::optional<T> Playthrough::field_of(const Delivery& delivery, std::string_view field) const {
  const std::optional<Value> value =
      known_field(*delivery.send, field, delivery.trigger->when, rules_.names);
  return value ? decode<std::optional<T>>(*value, rules_.names) : std::nullopt;
}

std::optional<Vec3> Playthrough::position_in(const Delivery& delivery) const {
  if (const std::optional<Vec3> given = field_of<Vec3>(delivery, "position")) return given;
  const Send& send = *delivery.send;
  for (const Send::Slot& slot : send.slots) {
    const std::optional<std::string> name = name_meant_by(slot.reference, delivery.trigger->when);
    if (!name || send.fields.items[slot.path.front()].key != "position") continue;
    for (const LevelThing& thing : things_) {
      if (std::ranges::count(thing.names, *name) == 0) continue;
      const bool comes_to_player = thing.kind == Kind::zombie && thing.is_met;
      return comes_to_player ? std::nullopt : std::optional(thing.position);
    }
  }
  return std::nullopt;
}

void Playthrough::carry_out(const Delivery& delivery) {
  const Send& send = *delivery.send;
  const When& when = delivery.trigger->when;
  const Vec3 position = position_in(delivery).value_or(Vec3(0));
  const Axis up = field_of<Axis>(delivery, "up").value_or(level_up);
  const std::string id = field_of<std::string>(delivery, "id").value_or("");
  const std::optional<std::string> receiver = name_meant_by(send.to, when);

  if (is_a_send_of<SpawnPickup>(send)) {
    LevelThing pickup = thing_of(SpawnPickup{.position = position, .up = up, .id = id});
    pickup.item = field_of<Item>(delivery, "item");
    spawn(std::move(pickup), delivery);
  } else if (is_a_send_of<SpawnZombie>(send) && !id.empty()) {
    spawn(thing_of(SpawnZombie{.position = position, .up = up, .id = id}, rules_), delivery);
  } else if (is_a_send_of<Ambush>(send)) {
    // The director finds each a place, from which it comes to the player.
    for (const Value& zombie : send.fields.at("zombies").items) {
      if (const Value* own = zombie.find("id"))
        spawn({.kind = Kind::zombie, .names = {own->text}}, delivery);
    }
  } else if (receiver) {
    for (LevelThing& thing : things_) {
      if (std::ranges::count(thing.names, *receiver) > 0) carry_out_on(thing, delivery);
    }
  } else if (is_a_send_of<PlaceCharacter>(send)) {
    const bool is_for_player =
        send.to.type == Reference::Type::match || send.to.address.kind() == Kind::player;
    if (is_for_player && position_in(delivery)) reach_.add_start(position, level_up);
  } else if (is_a_send_of<ReceiveItem, Equip>(send)) {
    for (const Item item : items_given_by(send, when, rules_)) give(item);
  } else if (send.to.type == Reference::Type::match && send.to.text == "from") {
    to_any_sender_.push_back(delivery);
    for (LevelThing& thing : things_) {
      if (thing.is_met) carry_out_on(thing, delivery);
    }
  } else if (send.to.type == Reference::Type::all) {
    for (LevelThing& thing : things_) {
      if (thing.kind == send.to.address.kind()) carry_out_on(thing, delivery);
    }
  }
}

void Playthrough::carry_out_on(LevelThing& receiver, const Delivery& delivery) {
  const Send& send = *delivery.send;
  if (!send.type->is_accepted_by(receiver.kind)) return;
  if (is_a_send_of<ReleaseDoor>(send)) {
    open_door(receiver);
  } else if (is_a_send_of<OpenDoor, BatterDoor>(send)) {
    const DoorPlan& door = level_.plan().doors[receiver.index];
    const auto keys = field_of<std::vector<Item>>(delivery, "keys").value_or(std::vector<Item>());
    if (!door.sealed && (!door.lock || std::ranges::count(keys, *door.lock) > 0))
      open_door(receiver);
  } else if (is_a_send_of<Break>(send)) {
    smash(receiver);
  } else if (is_a_send_of<MoveProp>(send)) {
    move_prop(receiver, delivery);
  } else if (is_a_send_of<Damage, WalkTo, PlaceCharacter>(send)) {
    // It may die where it is, or come to where the player is.
    meet(receiver);
    look_at(receiver);
  }
}

/// A prop that leaves its place bars the way no more, wherever it goes.
void Playthrough::move_prop(const LevelThing& prop, const Delivery& delivery) {
  PropStatus moved =
      *std::ranges::find(level_.initial_scenery().props, prop.index, &PropStatus::index);
  PropPose pose = moved.move.to;
  if (delivery.send->fields.find("position") != nullptr) {
    const std::optional<Vec3> position = position_in(delivery);
    if (!position) return reach_.clear_prop(prop.index);
    pose.position = *position;
  }
  pose.tilt_degrees = field_of<float>(delivery, "tilt_degrees").value_or(0);
  pose.roll_degrees = field_of<float>(delivery, "roll_degrees").value_or(0);
  moved.move = {pose, pose};
  update_bounds(moved, 0);
  if (!overlap(Box{moved.low, moved.high}, Sphere{prop.bounds.centre()}))
    reach_.clear_prop(prop.index);
}

void Playthrough::spawn(LevelThing thing, const Delivery& delivery) {
  const bool is_by_player = !position_in(delivery);
  thing.copies = delivery.frequency;
  LevelThing& spawned = things_.emplace_back(std::move(thing));
  if (is_by_player) meet(spawned);
  look_at(spawned);
}

}  // namespace zombs::levels
