// How a player uses weapons and things.

#include <algorithm>
#include <utility>

#include <fmt/core.h>

#include "actors/game/player/player.hpp"
#include "levels/physics/queries.hpp"
#include "messages/rules/kits.hpp"

namespace zombs::game::player {

void Player::handle(const SelectWeapon& choice, const bus::Context& context) {
  if (refuses_as_dead(context) || is_in_scene(context)) return;
  if (!inventory.kit.has(choice.weapon)) {
    return context.refuse(
        fmt::format("no {} to take in hand", context.rules().names.of(choice.weapon)));
  }
  inventory.kit.in_hand = choice.weapon;
  inventory.report(context);
}

void Player::handle(const WeaponReady& ready, const bus::Context& context) {
  inventory.note_ready(ready.kind, context);
}

void Player::handle(const SpendAmmunition& spent, const bus::Context& context) {
  inventory.spend_ammunition(spent.kind, context);
}

void Player::handle(const ReceiveItem& gift, const bus::Context& context) {
  // The item comes from the floor that he has just left, where a retry lays it out again.
  if (arrived_at == context.tick()) return;
  const Rules& rules = context.rules();
  const ItemRules& item = rules.of(gift.item);
  if (is_dead() && item.role == ItemRole::key) return drop(gift.item, context);
  if (refuses_as_dead(context)) return;
  switch (item.role) {
    case ItemRole::medkit:
      health = std::min(rules.player.health, health + rules.player.medkit_health * item.strength);
      return context.emit(Healed{health});
    case ItemRole::coolant: return inventory.chill_weapons(context);
    case ItemRole::memento: return;
    case ItemRole::supply:
    case ItemRole::component:
    case ItemRole::key: return inventory.take(gift.item, context);
  }
}

std::optional<std::string> Player::why_unusable(WeaponKind kind,
                                                const bus::Context& context) const {
  const Rules& rules = context.rules();
  if (!has_ammunition(kind, inventory.kit, rules)) {
    return fmt::format("no {} to use", rules.of(rules.tier_of(kind).ammunition.value()).name);
  }
  if (!inventory.actor_of(kind)) return "the weapon is not ready";
  return std::nullopt;
}

void Player::use_weapon_on(WeaponButton button, const bus::Context& context) {
  const std::optional<WeaponKind> kind = weapon_on(button, inventory.kit, context.rules());
  kind ? use(*kind, context) : context.refuse("no weapon has that button");
}

void Player::use(WeaponKind kind, const bus::Context& context) {
  if (const auto reason = why_unusable(kind, context)) return context.refuse(*reason);
  shielded_until = 0;
  context.send(inventory.actor_of(kind),
               UseWeapon{levels::eyes_at(motion.position, motion.up, context.rules().body),
                         levels::view_direction(motion.forward, motion.up, pitch), motion.forward,
                         motion.up, inventory.kit.tier_of(kind), lag});
}

void Player::interact(const bus::Context& context) const {
  const WorldSnapshot& world = context.world();
  const Character self{
      .position = motion.position, .forward = motion.forward, .health = health, .up = motion.up};
  const std::optional<levels::Usable> usable =
      levels::find_usable(context.level(), world, self, inventory.kit, context.rules());
  if (!usable) return context.refuse("nothing within reach");
  if (usable->id == the_director) return context.send(the_director, Operate{usable->position});
  if (const DoorStatus* door = levels::find_door(world, usable->id)) {
    if (door->open) return context.send(door->id, CloseDoor{});
    return context.send(door->id, OpenDoor{inventory.kit.keys});
  }
  const auto is_wasted = [&](const PickupStatus& pickup) {
    return pickup.id == usable->id && !levels::would_take(pickup, inventory.kit, health,
                                                          context.level(), world, context.rules());
  };
  if (std::ranges::any_of(world.pickups, is_wasted)) return context.refuse("no use for it now");
  context.send(PickupId::from(usable->id), TakePickup{});
}

/// Where there is no time to stop and search, pickups are taken by running into them.
void Player::touch_pickups(const bus::Context& context) const {
  if (!traits_of(context.world().contest.mode).takes_pickups_by_touch) return;
  const levels::Sphere reach{levels::centre_at(motion.position, motion.up, context.rules().body),
                             context.rules().player.touch};
  for (const PickupStatus& pickup : context.world().pickups) {
    const Vec3 middle =
        pickup.position + levels::direction_of(pickup.up) * context.rules().body.radius;
    if (levels::overlap(reach, {middle}) &&
        levels::would_take(pickup, inventory.kit, health, context.level(), context.world(),
                           context.rules()) &&
        context.space().is_clear(reach.centre, middle)) {
      context.send(pickup.id, TakePickup{});
    }
  }
}

void Player::handle(const DropKeys& /*command*/, const bus::Context& context) {
  if (inventory.kit.keys.empty()) return;
  for (const Item key : std::exchange(inventory.kit.keys, {})) drop(key, context);
  inventory.report(context);
}

/// The other players need the key, so it stays in the game. The director decides where it lands.
void Player::drop(Item key, const bus::Context& context) const {
  context.send(the_director, SpawnPickup{key, motion.position, motion.up});
}

}  // namespace zombs::game::player
