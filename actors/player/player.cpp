#include "actors/player/player.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "levels/figure_index.hpp"
#include "levels/queries.hpp"

namespace zombs {
namespace {

const PaceRules& pace_of_game(const Context& context) {
  return context.rules().player.pace_in(context.world().contest.mode);
}

}  // namespace

void Player::handle(const StartPlayer& start, const Context& context) {
  const Rules& rules = context.rules();
  motion = standing_at(start.position, start.forward, start.up, context.space(), rules.body);
  health = rules.player.health;
  context.emit(PlayerSpawned{motion.up, health, start.team});
  context.emit(Moved{motion.position, motion.forward});
  for (const WeaponKind kind : start.weapons) inventory.add_weapon(kind, context);
  inventory.add_weapon(WeaponKind::melee, context);
  inventory.in_hand = inventory.weapons.front().kind;
  inventory.report(context);
  context.subscribe(Topic::ticks);
}

void Player::handle(const Tick& /*tick*/, const Context& context) {
  walk(context);
  if (is_dead()) return;
  touch_pickups(context);
  if (holds(Action::fire) && triggered_at != context.tick()) {
    use(inventory.in_hand, context.because(trigger));
  }
}

void Player::handle(const Press& press, const Context& context) {
  // Keys that go down during death count after a respawn, as a person would expect.
  if (lasts_until_released(press.action)) held |= 1U << static_cast<unsigned>(press.action);
  if (press.action == Action::fire) trigger = context.cause();
  if (refuses_as_dead(context)) return;
  switch (press.action) {
    case Action::forward:
    case Action::back:
    case Action::left:
    case Action::right:
    case Action::sprint:
    case Action::walk: return;
    case Action::fire: triggered_at = context.tick(); return use(inventory.in_hand, context);
    case Action::jump: return jump(context);
    case Action::melee: return use(WeaponKind::melee, context);
    case Action::interact: return interact(context);
    case Action::adrenaline:
    case Action::xray:
    case Action::lure: return context.refuse(fmt::format("no {} to use", name_of(press.action)));
    case Action::hook_left: return hook(HookSide::left, context);
    case Action::hook_right: return hook(HookSide::right, context);
    case Action::hook_forward: return hook(HookSide::forward, context);
  }
}

void Player::handle(const Release& release, const Context& /*context*/) {
  held &= ~(1U << static_cast<unsigned>(release.action));
}

void Player::handle(const Look& look, const Context& context) {
  look_sequence = std::max(look_sequence, look.sequence);
  if (refuses_as_dead(context)) return;
  motion.forward = turned(motion.forward, motion.up, look.yaw);
  pitch = std::clamp(pitch + look.pitch, -pi / 2, pi / 2);
  report_view(context);
}

void Player::handle(const AimAt& aim, const Context& context) {
  if (refuses_as_dead(context)) return;
  const Vec3 line = aim.point - eyes_at(motion.position, motion.up, context.rules().body);
  // Straight up or down has no bearing, so the old one stays.
  motion.forward = unit_or(flattened(line, motion.up), motion.forward);
  pitch = pitch_of(line, motion.up);
  report_view(context);
}

void Player::handle(const SelectWeapon& choice, const Context& context) {
  if (refuses_as_dead(context)) return;
  if (inventory.find(choice.weapon) == nullptr) {
    return context.refuse(fmt::format("no {} to take in hand", name_of(choice.weapon)));
  }
  inventory.in_hand = choice.weapon;
  inventory.report(context);
}

void Player::handle(const Damage& damage, const Context& context) {
  if (is_dead()) return;
  if (damage.amount < 0) return context.refuse("damage cannot be negative");
  health = std::max(0.0F, health - damage.amount);
  context.emit(Hurt{damage.amount, health, damage.by});
  if (health > 0) {
    motion.velocity += damage.push;
    return;
  }
  motion.velocity = Vec3(0);
  context.emit(Died{damage.by});
  if (!inventory.keys.empty()) {
    for (const Item key : std::exchange(inventory.keys, {})) drop(key, context);
    inventory.report(context);
  }
  become(Activity::dead, context);
}

void Player::handle(const WeaponReady& ready, const Context& context) {
  inventory.note_ready(ready.kind, WeaponId::from(context.handled().from));
}

void Player::handle(const ReceiveItem& gift, const Context& context) {
  if (is_dead() && is_key(gift.item)) return drop(gift.item, context);
  if (refuses_as_dead(context)) return;
  if (gift.item == Item::medkit) {
    const PlayerRules& rules = context.rules().player;
    health = std::min(rules.health, health + rules.medkit_health);
    return context.emit(Healed{health});
  }
  if (gift.item == Item::coolant) {
    const Inventory::Carried* laser = inventory.find(WeaponKind::laser);
    if (laser != nullptr && laser->actor) context.send(laser->actor, Chill{});
    return;
  }
  if (is_key(gift.item)) {
    inventory.add_key(gift.item);
  } else {
    inventory.add_weapon(WeaponKind::laser, context);
    inventory.in_hand = WeaponKind::laser;
  }
  inventory.report(context);
}

void Player::handle(const Respawn& respawn, const Context& context) {
  if (!is_dead()) return context.refuse("the player is alive");
  const Rules& rules = context.rules();
  const auto place = context.level().standing_place(respawn.position, respawn.up, rules.body);
  if (!place) return context.refuse("there is no room for a player there");
  motion = standing_at(*place, respawn.forward, respawn.up, context.space(), rules.body);
  pitch = 0;
  health = rules.player.health;
  activity = Activity::idle;
  context.emit(Respawned{motion.up, health});
  context.emit(Moved{motion.position, motion.forward});
  report_view(context);
}

bool Player::refuses_as_dead(const Context& context) const {
  if (is_dead()) context.refuse("the player is dead");
  return is_dead();
}

Vec3 Player::wished_direction() const {
  const auto axis = [&](Action more, Action less) {
    return static_cast<float>(holds(more)) - static_cast<float>(holds(less));
  };
  const Vec3 right = glm::cross(motion.forward, direction_of(motion.up));
  return unit_or(motion.forward * axis(Action::forward, Action::back) +
                     right * axis(Action::right, Action::left),
                 Vec3(0));
}

void Player::walk(const Context& context) {
  const Rules& rules = context.rules();
  const PaceRules& pace = pace_of_game(context);
  const Vec3 direction = is_dead() ? Vec3(0) : wished_direction();
  const bool moves = direction != Vec3(0);
  const bool sprints = stamina.tick(moves && holds(Action::sprint), context);
  const bool walks = !sprints && holds(Action::walk);
  const float speed = sprints ? pace.sprint_speed : walks ? pace.walk_speed : pace.run_speed;
  Stride stride{direction * speed,
                motion.on_ground ? pace.ground_acceleration : pace.air_acceleration};
  if (!is_dead()) {
    stride.drift = crowd_push(context.world(), FigureId::from(context.self()), motion.position,
                              motion.up, rules.body);
  }
  const Motion before = motion;
  move(motion, stride, context.space(), rules.body);
  if (motion.position != before.position) context.emit(Moved{motion.position, motion.forward});
  if (is_dead()) return;

  const Vec3 up = direction_of(motion.up);
  if (!motion.on_ground) {
    return become(glm::dot(motion.velocity, up) > 0 ? Activity::jumping : Activity::falling,
                  context);
  }
  if (!before.on_ground) context.emit(Landed{-glm::dot(before.velocity, up)});
  if (!moves) return become(Activity::idle, context);
  become(sprints ? Activity::sprinting : walks ? Activity::walking : Activity::running, context);
  if (!walks && context.tick() % rules.noise.footfall_ticks == 0) {
    context.emit(NoiseMade{motion.position, sprints ? rules.noise.sprinting : rules.noise.running});
  }
}

void Player::become(Activity next, const Context& context) {
  if (std::exchange(activity, next) != next) context.emit(ActivityChanged{next});
}

void Player::use(WeaponKind kind, const Context& context) const {
  const Inventory::Carried* weapon = inventory.find(kind);
  if (weapon == nullptr || !weapon->actor) return context.refuse("the weapon is not ready");
  context.send(weapon->actor, UseWeapon{eyes_at(motion.position, motion.up, context.rules().body),
                                        view_direction(motion.forward, motion.up, pitch)});
}

void Player::jump(const Context& context) {
  if (!motion.on_ground) return context.refuse("nothing to jump from");
  motion.velocity += direction_of(motion.up) * pace_of_game(context).jump_speed;
  motion.on_ground = false;
  context.emit(Jumped{});
}

void Player::hook(HookSide side, const Context& context) {
  if (inventory.find(WeaponKind::hook) == nullptr) return context.refuse("no hook to use");
  if (motion.on_ground) return context.refuse("the hook works only in the air");
  const Axis up = up_after_hook(motion.forward, motion.up, side);
  const std::optional<Motion> next = with_up(motion, up, context.space(), context.rules().body);
  if (!next) return context.refuse("no room to turn");
  motion = *next;
  context.emit(GravityChanged{motion.up});
  context.emit(Moved{motion.position, motion.forward});
}

void Player::interact(const Context& context) const {
  const WorldSnapshot& world = context.world();
  const Figure self{.position = motion.position, .forward = motion.forward, .up = motion.up};
  const std::optional<Usable> usable = find_usable(context.level(), world, self, context.rules());
  if (!usable) return context.refuse("nothing within reach");
  if (const auto door = DoorId::from(usable->id)) {
    if (world.doors[door.number() - 1].open) return context.send(door, CloseDoor{});
    return context.send(door, OpenDoor{inventory.keys});
  }
  const auto is_wasted = [&](const PickupStatus& pickup) {
    return pickup.id == usable->id && !has_use_for(pickup.item, context);
  };
  if (std::any_of(world.pickups.begin(), world.pickups.end(), is_wasted)) {
    return context.refuse("no use for it now");
  }
  context.send(PickupId::from(usable->id), TakePickup{});
}

/// Where there is no time to stop and search, pickups are taken by running into them.
void Player::touch_pickups(const Context& context) const {
  const Mode mode = context.world().contest.mode;
  if (!is_arena(mode) && mode != Mode::horde) return;
  const Sphere reach{centre_at(motion.position, motion.up, context.rules().body),
                     context.rules().player.touch};
  for (const PickupStatus& pickup : context.world().pickups) {
    const Vec3 middle = pickup.position + direction_of(pickup.up) * context.rules().body.radius;
    if (overlap(reach, {middle}) && has_use_for(pickup.item, context) &&
        context.space().is_clear(reach.centre, middle)) {
      context.send(pickup.id, TakePickup{});
    }
  }
}

/// A key must not die with its bearer, since the others need it.
void Player::drop(Item key, const Context& context) const {
  context.send(the_director, SpawnPickup{key, motion.position, motion.up});
}

bool Player::has_use_for(Item item, const Context& context) const {
  if (item == Item::coolant) return inventory.find(WeaponKind::laser) != nullptr;
  return item != Item::medkit || health < context.rules().player.health;
}

void Player::report_view(const Context& context) const {
  context.emit(Turned{motion.forward, pitch, look_sequence});
}

}  // namespace zombs
