// How a player uses weapons and things.

#include <algorithm>
#include <utility>

#include <fmt/core.h>

#include "actors/game/player/player.hpp"
#include "levels/physics/queries.hpp"

namespace zombs::game::player {

void Player::handle(const SelectWeapon& choice, const bus::Context& context) {
  if (refuses_as_dead(context)) return;
  if (!inventory.kit.has(choice.weapon)) {
    return context.refuse(fmt::format("no {} to take in hand", name_of(choice.weapon)));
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
  if (is_dead() && is_key(gift.item)) return drop(gift.item, context);
  if (refuses_as_dead(context) || is_memento(gift.item)) return;
  if (gift.item == Item::medkit) {
    const PlayerRules& rules = context.rules().player;
    health = std::min(rules.health, health + rules.medkit_health);
    context.emit(Healed{health});
  } else if (gift.item == Item::coolant) {
    if (const WeaponId laser = inventory.actor_of(WeaponKind::laser)) context.send(laser, Chill{});
  } else {
    inventory.take(gift.item, context);
  }
}

std::optional<std::string> Player::why_unusable(WeaponKind kind,
                                                const bus::Context& context) const {
  const Rules& rules = context.rules();
  const std::optional<Item> ammunition = rules.tier_of(kind).ammunition;
  if (ammunition && inventory.kit.count_of(*ammunition) == 0) {
    return fmt::format("no {} to use", rules.of(*ammunition).name);
  }
  if (!inventory.actor_of(kind)) return "the weapon is not ready";
  return std::nullopt;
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
