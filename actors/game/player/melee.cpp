// A player in close combat: he is attacked, held and thrown, and he struggles and shoves.

#include <algorithm>
#include <cmath>
#include <vector>

#include "actors/game/player/player.hpp"
#include "levels/physics/character_index.hpp"
#include "levels/physics/queries.hpp"
#include "levels/physics/reach.hpp"
#include "messages/rules/kits.hpp"

namespace zombs::game::player {

void Player::handle(const AskToAttack& attack, const bus::Context& context) {
  const auto zombie = ZombieId::from(context.handled().from);
  if (!zombie) return context.refuse("only a zombie asks to attack");
  const Rules& rules = context.rules();
  if (is_dead() || !attackers.admit(zombie, attack, context.tick(), rules.player)) return;
  context.send(zombie, AttackAllowed{});
  if (attack.wind_up_ticks == 0) return;
  const levels::Box around =
      levels::Box::around(motion.position, Vec3(rules.player.attackers.crowd_range));
  const auto hunters = std::ranges::count(
      levels::characters_in(context.level().grid(), context.world(), around, rules.body),
      Mind::hunting, &Character::mind);
  attackers.space_out(static_cast<std::size_t>(hunters), context.tick(), rules.player.attackers);
}

void Player::handle(const Grab& grab, const bus::Context& context) {
  if (is_out_of_harms_way(context) ||
      !hold.can_begin(context.rules().holds.immune_ticks, context) ||
      !hold.begin(grab, motion, context)) {
    return;
  }
  struggle = {.cause = is_down(held, Action::fire) ? trigger : context.cause()};
  const Axis up = levels::find_character(context.world(), grab.by)->up;
  // On his feet he stops once he has seen the grab, so that a client can predict where.
  if (!motion.on_ground || up != motion.up) motion.velocity = Vec3(0);
  drag_down(up, context);
  become(Activity::held, context);
}

/// Without a hook he could never leave a wall, so he is then turned only towards the floor.
void Player::drag_down(Axis up, const bus::Context& context) {
  if (up == motion.up || (up != levels::level_up && !has_hook(inventory.kit, context.rules())))
    return;
  if (turn_gravity(up, context)) fall = {.cause = context.cause(), .is_dragged = true};
}

void Player::handle(const LetGo& command, const bus::Context& context) {
  hold.let_go(command, context);
}

void Player::handle(const Shove& push, const bus::Context& context) {
  if (is_out_of_harms_way(context) || hold) return;
  motion.velocity =
      levels::approach(Vec3(0), motion.velocity + push.push, context.rules().body.fall_speed);
}

/// He flies as from a low jump, and has no say in where to.
void Player::handle(const KnockDown& blow, const bus::Context& context) {
  if (is_out_of_harms_way(context)) return;
  const Rules& rules = context.rules();
  hold.end(blow.by, context);
  const Vec3 lift = levels::direction_of(motion.up) * rules.player.pace.jump_speed / 1.5F;
  motion.velocity = levels::approach(Vec3(0), blow.push + lift, rules.body.fall_speed);
  motion.on_ground = false;
  become(Activity::tumbling, context);
}

void Player::tap_against_hold(Action action, const bus::Context& context) {
  const HoldRules& rules = context.rules().holds;
  struggle.down |= button_of(action);
  struggle.cause = context.cause();
  if (context.tick() < struggle.next_tap_at) return;
  struggle.next_tap_at = context.tick() + rules.tap_ticks;
  struggle_on(rules.per_tap, context);
}

/// A trigger that he was holding when he was grabbed counts too.
void Player::strain_against_hold(const bus::Context& context) {
  if (struggle.down == 0 && !is_down(held, Action::fire) && !is_down(held, Action::struggle))
    return;
  struggle_on(1.0F / context.rules().holds.strain_ticks, context.because(struggle.cause));
}

void Player::struggle_on(float by, const bus::Context& context) {
  const auto shown = [&] { return std::floor(struggle.progress * 20) / 20; };
  const float before = shown();
  struggle.progress += by;
  if (struggle.progress >= 1) return break_free(context);
  if (shown() != before) context.emit(Struggled{shown()});
}

/// He pushes off all who are on him, which gives him a moment to run or to strike.
void Player::break_free(const bus::Context& context) {
  const auto self = CharacterId::from(context.self());
  const ShoveRules& rules = context.rules().player.shove;
  hold.end(self, context);
  push_away(180, context);
  // One who is still tapping would otherwise spend his stamina on the air.
  next_shove_at = std::max(next_shove_at, context.tick() + rules.rest_ticks / 2);
}

void Player::shove(const bus::Context& context) {
  const ShoveRules& rules = context.rules().player.shove;
  if (context.tick() < next_shove_at) return;
  if (stamina.left < rules.stamina) return context.refuse("too tired to shove");
  next_shove_at = context.tick() + rules.rest_ticks;
  stamina.left -= rules.stamina;
  shielded_until = 0;
  report_stamina(context);
  context.emit(
      Shoved{motion.position, motion.forward, push_away(rules.half_angle_degrees, context)});
}

/// Returns how many he has pushed.
std::uint32_t Player::push_away(float half_angle_degrees, const bus::Context& context) const {
  const ShoveRules& rules = context.rules().player.shove;
  const auto self = CharacterId::from(context.self());
  const Character pose{
      .id = self, .position = motion.position, .forward = motion.forward, .up = motion.up};
  const std::vector<levels::Reached> victims = levels::foes_in_front(
      pose, {rules.reach, half_angle_degrees, rules.most_victims}, context.level(),
      levels::rewound(context.world(), lag), context.rules().body);
  for (const auto& [victim, bearing] : victims)
    context.send(DamageableId::from(victim->id),
                 Shove{bearing * rules.push, rules.slow_ticks, self});
  return static_cast<std::uint32_t>(victims.size());
}

}  // namespace zombs::game::player
