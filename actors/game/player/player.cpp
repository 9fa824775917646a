#include "actors/game/player/player.hpp"

#include <algorithm>

#include "levels/physics/queries.hpp"

namespace zombs::game::player {

void Player::handle(const StartPlayer& start, const bus::Context& context) {
  const Rules& rules = context.rules();
  motion =
      levels::standing_at(start.position, start.forward, start.up, context.space(), rules.body);
  health = start.brings ? start.brings->health : rules.player.health;
  attraction = rules.attraction.usual;
  context.emit(PlayerSpawned{motion.up, health, start.team});
  context.emit(Moved{motion.position, motion.forward});
  context.emit(AttractionChanged{attraction});
  inventory.equip({start.weapons, start.items, start.brings}, context);
  if (health <= 0) collapse(context);
  context.subscribe(Topic::ticks);
}

void Player::handle(const Tick& /*tick*/, const bus::Context& context) {
  end_pull_if_due(context);
  if (is_in_scene(context) && !is_dead()) {
    hold.end({}, context);
    act_in_scene(context);
    return acknowledge_steering(context);
  }
  drop_orders_outside_scene(context);
  hold.check(motion, context);
  if (hold) strain_against_hold(context);
  walk(context);
  acknowledge_steering(context);
  if (is_dead() || hold) return;
  touch_pickups(context);
  // A held trigger fails silently. Only the press itself is refused with a reason.
  const WeaponKind in_hand = inventory.kit.in_hand;
  if (is_down(held, Action::fire) && triggered_at != context.tick() &&
      !why_unusable(in_hand, context)) {
    use(in_hand, context.because(trigger));
  }
}

void Player::handle(const Press& press, const bus::Context& context) {
  // Keys that go down during death count after a respawn, as a person would expect.
  if (lasts_until_released(press.action)) held |= button_of(press.action);
  if (press.action == Action::fire) trigger = context.cause();
  if (is_in_scene(context)) {
    if (press.action == Action::jump) context.send(the_director, SkipScene{});
    return;
  }
  if (refuses_as_dead(context)) return;
  if (hold && is_a_struggle(press.action)) return tap_against_hold(press.action, context);
  switch (press.action) {
    case Action::forward:
    case Action::back:
    case Action::left:
    case Action::right:
    case Action::sprint:
    case Action::walk:
    case Action::struggle: return;
    case Action::shove: return shove(context);
    case Action::fire: triggered_at = context.tick(); return use(inventory.kit.in_hand, context);
    case Action::jump: return jump(context);
    case Action::melee: return use_weapon_on(WeaponButton::melee, context);
    case Action::interact: return interact(context);
    case Action::adrenaline: return use_weapon_on(WeaponButton::adrenaline, context);
    case Action::xray: return use_weapon_on(WeaponButton::xray, context);
    case Action::lure: return use_weapon_on(WeaponButton::lure, context);
    case Action::hook_left: return hook(levels::HookSide::left, context);
    case Action::hook_right: return hook(levels::HookSide::right, context);
    case Action::hook_forward: return hook(levels::HookSide::forward, context);
  }
}

void Player::handle(const Release& release, const bus::Context& context) {
  const WeaponKind in_hand = inventory.kit.in_hand;
  // One who has just struggled free with the trigger would drop a bomb at his feet.
  const bool is_steady =
      hold.has_been_free_for(context.rules().holds.immune_ticks / 3, context.tick());
  const bool throws_bomb = release.action == Action::fire && is_down(held, Action::fire) &&
                           !is_dead() && is_steady &&
                           context.rules().of(in_hand).is_thrown_on_release();
  held &= ~button_of(release.action);
  // A window names any of these controls `struggle`, once it knows that he is held.
  struggle.down &= release.action == Action::struggle ? 0 : ~button_of(release.action);
  if (throws_bomb && !why_unusable(in_hand, context)) {
    context.send(inventory.actor_of(in_hand), ReleaseWeapon{});
  }
}

void Player::handle(const Look& look, const bus::Context& context) {
  look_sequence = std::max(look_sequence, look.sequence);
  if (refuses_as_dead(context)) return;
  if (!is_in_scene(context)) levels::turn_view(motion, pitch, look.yaw, look.pitch);
  report_view(context);
}

void Player::handle(const AimAt& aim, const bus::Context& context) {
  if (refuses_as_dead(context) || is_in_scene(context)) return;
  const Vec3 line = aim.point - levels::eyes_at(motion.position, motion.up, context.rules().body);
  // Straight up or down has no bearing, so the old one stays.
  motion.forward = levels::unit_or(levels::flattened(line, motion.up), motion.forward);
  pitch = levels::pitch_of(line, motion.up);
  report_view(context);
}

void Player::handle(const Damage& damage, const bus::Context& context) {
  if (is_out_of_harms_way(context)) return;
  if (damage.amount < 0) return context.refuse("damage cannot be negative");
  if (const auto zombie = ZombieId::from(context.handled().from))
    attackers.note_blow(zombie, damage.amount, context.tick(), context.rules().player);
  const EffectRules* dose = boost(context);
  const float amount = damage.amount * (dose != nullptr ? dose->damage_factor : 1);
  health = std::max(0.0F, health - amount);
  context.emit(Hurt{amount, health, damage.by, motion.position});
  if (health > 0) {
    motion.velocity += damage.push;
    return;
  }
  context.emit(Died{damage.by, damage.with, motion.position});
  collapse(context);
}

void Player::handle(const Boost& command, const bus::Context& context) {
  boosted_until = command.until;
  boosted_with = command.with;
  if (hold && boost(context) != nullptr) break_free(context);
}

void Player::handle(const Respawn& respawn, const bus::Context& context) {
  if (!is_dead()) return context.refuse("the player is alive");
  const Rules& rules = context.rules();
  const auto place = context.level().standing_place(respawn.position, respawn.up, rules.body);
  if (!place) return context.refuse("there is no room for a player there");
  begin_life(levels::standing_at(*place, respawn.forward, respawn.up, context.space(), rules.body),
             rules.player.health, context);
  // Fresh weapons are cold, and have nothing in the air and no effect at work.
  inventory.exchange_for(Kit(inventory.kit), context);
}

/// The snapshot does not show the new floor yet, so the position cannot be checked. Only the
/// director may send it.
void Player::handle(const Arrive& arrival, const bus::Context& context) {
  if (context.handled().from != the_director)
    return context.refuse("only the director moves a player");
  begin_life({.position = arrival.position,
              .forward = levels::level_direction(arrival.forward, arrival.up),
              .up = arrival.up,
              .on_ground = true},
             arrival.health, context);
  arrived_at = context.tick();
  // A server does not wait while a person's client loads the floor. A retry loads nothing.
  const WorldSnapshot& world = context.world();
  const bool is_retry = world.outcome == Outcome::lost;
  const bool has_joined = levels::find_person(world, PlayerId::from(context.self())) != nullptr;
  shielded_until = has_joined && !is_retry ? arrived_at + context.rules().company.shield_ticks : 0;
  inventory.exchange_for(arrival.kit, context);
}

void Player::handle(const Equip& equipment, const bus::Context& context) {
  if (context.handled().from != the_director)
    return context.refuse("only the director equips a player");
  if (!is_dead())
    health = equipment.brings ? equipment.brings->health : context.rules().player.health;
  context.emit(Equipped{health});
  recover(context);
  inventory.equip(equipment, context);
  if (health <= 0) collapse(context);
}

void Player::handle(const Dismiss& /*command*/, const bus::Context& context) {
  handle(DropKeys{}, context);
  inventory.put_away(context);
  context.despawn();
}

bool Player::refuses_as_dead(const bus::Context& context) const {
  if (is_dead()) context.refuse("the player is dead");
  return is_dead();
}

/// A blow in the tick of his arrival was aimed at him on the floor that he has left.
bool Player::is_out_of_harms_way(const bus::Context& context) const {
  return is_in_scene(context) || is_dead() || arrived_at == context.tick() ||
         context.tick() < shielded_until;
}

const EffectRules* Player::boost(const bus::Context& context) const {
  if (context.tick() >= boosted_until) return nullptr;
  return &context.rules().behaviour_of<EffectRules>(boosted_with);
}

void Player::begin_life(const levels::Motion& place, float with_health,
                        const bus::Context& context) {
  orders.drop_all("it was put elsewhere", context);
  hold.end({}, context);
  attackers = {};
  motion = place;
  fall = {};
  pitch = 0;
  health = with_health;
  activity = Activity::idle;
  context.emit(Respawned{motion.up, health});
  context.emit(Moved{motion.position, motion.forward});
  report_view(context);
  recover(context);
}

void Player::recover(const bus::Context& context) {
  boosted_until = 0;
  stamina = {};
  context.emit(StaminaChanged{stamina.left});
}

void Player::collapse(const bus::Context& context) {
  orders.drop_all("it died", context);
  hold.end({}, context);
  motion.velocity = Vec3(0);
  handle(DropKeys{}, context);
  become(Activity::dead, context);
}

void Player::become(Activity next, const bus::Context& context) {
  if (std::exchange(activity, next) != next) context.emit(ActivityChanged{next});
}

void Player::report_view(const bus::Context& context) const {
  context.emit(Turned{motion.forward, pitch, look_sequence});
}

}  // namespace zombs::game::player
