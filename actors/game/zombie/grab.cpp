// A zombie that grabs: it crouches, leaps along a line, and holds whomever it has caught.

#include <algorithm>
#include <cmath>

#include "actors/game/zombie/zombie.hpp"
#include "levels/physics/queries.hpp"

namespace zombs::game::zombie {

bool Zombie::can_grab(const Character& target, const bus::Context& context) const {
  return own_rules(context).attack == ZombieAttack::grab && has_an_arm(injuries.wounds) &&
         target.activity != Activity::held;
}

/// It needs a run at its prey. So those that a crowd holds back do not take the turns of those in
/// front, who can land a blow.
bool Zombie::can_leap_at(const Character& target, const bus::Context& context) const {
  const ZombieRules& rules = own_rules(context);
  return brain.charging && !is_lame(injuries.wounds) && can_grab(target, context) &&
         can_reach(target, rules.grab.lunge_range, context) &&
         glm::dot(motion.velocity, levels::unit_or(way_to(target, context), motion.forward)) >
             rules.hunt_speed / 2;
}

/// It hunts only players, but goes for a follower whom it passes.
void Zombie::look_for_follower(const bus::Context& context) {
  const ZombieRules& rules = own_rules(context);
  if (!is_due_to_think(context)) return;
  for (const SurvivorStatus& survivor : context.world().survivors) {
    if (survivor.plight != SurvivorState::following) continue;
    const Character& follower = *levels::find_character(context.world(), survivor.id);
    if (can_grab(follower, context) && can_reach(follower, rules.attack_range, context))
      return ask_for_turn(follower.id, rules.wind_up_ticks, context);
  }
}

/// It aims where its victim will be if he keeps his course, so he must react to get away.
void Zombie::begin_lunge(const Character& victim, const bus::Context& context) {
  const Vec3 way = way_to(victim, context);
  const Vec3 towards = levels::unit_or(way, motion.forward);
  Vec3 travel = levels::flattened(victim.velocity, motion.up) *
                (own_rules(context).wind_up_ticks * tick_seconds);
  // One who comes at it is stopped by it.
  travel -= towards * std::min(glm::dot(travel, towards), 0.0F);
  attack.aim = levels::unit_or(way + travel, towards);
  begin(Activity::lunging, context);
}

Vec3 Zombie::carry_on_lunge(const bus::Context& context) {
  const ZombieRules& rules = own_rules(context);
  const Ticks left = activity_since + rules.wind_up_ticks - context.tick();
  const Character* victim = living_victim(context);
  if (victim == nullptr || left < 0) return Vec3(0);
  turn_towards(attack.aim, context);
  if (left > rules.grab.leap_ticks) return press_on(*victim, context);

  const Vec3 way = way_to(*victim, context);
  const float ahead = glm::dot(way, attack.aim);
  const bool is_in_line = ahead > -context.rules().body.radius &&
                          glm::length(way - attack.aim * ahead) <= rules.grab.half_width;
  // It leaps no farther than it must, so as not to run through him.
  const float expected = ahead + glm::dot(victim->velocity, attack.aim) * left * tick_seconds;
  const float room = std::min(expected, is_in_line ? ahead + rules.grab.half_width : expected) -
                     context.rules().holds.arm_length;
  const bool can_leap =
      motion.on_ground && !crowding.is_on_pile() && !is_lame(injuries.wounds) &&
      context.tick() >= slowed_until &&
      context.space().has_floor(motion.position, attack.aim * rules.attack_range, motion.up);
  const float speed =
      left > 0 ? std::clamp(2 * room / (left * tick_seconds), 0.0F, rules.grab.leap_speed)
               : std::min(glm::length(motion.velocity), rules.hunt_speed);
  if (can_leap) motion.velocity = attack.aim * speed;
  if (left > 0) return can_leap ? motion.velocity : Vec3(0);

  if (is_in_line && can_reach(*victim, rules.strike_reach, context)) {
    motion.velocity -= levels::flattened(motion.velocity, motion.up);
    hurt_victim(context);
    context.because(brain.roused_by).send(attack.victim, Grab{ZombieId::from(context.self())});
  }
  return Vec3(0);
}

void Zombie::handle(const HoldOn& /*command*/, const bus::Context& context) {
  const auto victim = VictimId::from(context.handled().from);
  if (!victim) return context.refuse("only a victim can be held");
  // It may have been struck since it grabbed, or a script may have grabbed in its name.
  const bool is_able = activity == Activity::lunging || !is_busy(context);
  if (!is_able || is_dead() || is_off_its_feet() || passive || !orders.is_empty())
    return context.send(victim, LetGo{});
  attack.victim = victim;
  attack.asks_at = context.tick() + own_rules(context).attack_ticks;
  begin(Activity::holding, context);
  wakefulness.wake(context);
}

Vec3 Zombie::carry_on_hold(const bus::Context& context) {
  const ZombieRules& rules = own_rules(context);
  const Character* victim = living_victim(context);
  if (victim == nullptr || victim->activity != Activity::held) {
    begin(Activity::idle, context);
    return Vec3(0);
  }
  if (victim->is_player() && context.tick() >= attack.asks_at &&
      can_reach(*victim, rules.strike_reach, context)) {
    ask_for_turn(victim->id, 0, context);
  }
  const Vec3 way = way_to(*victim, context);
  const float arm_length = context.rules().holds.arm_length;
  // One whom it drags off furniture passes right over it.
  if (glm::length(way) > arm_length / 2) turn_towards(glm::normalize(way), context);
  const float slack = glm::length(way) - arm_length;
  const Vec3 step = motion.forward * slack;
  if (std::abs(slack) < arm_length / 8 ||
      !context.space().has_floor(motion.position, step, motion.up))
    return Vec3(0);
  constexpr float per_second = 6;
  return levels::approach(Vec3(0), step * per_second, rules.hunt_speed);
}

/// Whatever ends its holding ends the hold. The victim is told whose doing that was.
void Zombie::let_go(const bus::Context& context) const {
  const Body& cause = context.handled().body;
  CharacterId by;
  if (const auto* damage = cause.as<Damage>()) by = damage->by;
  if (const auto* shove = cause.as<Shove>()) by = shove->by;
  if (const auto* blow = cause.as<KnockDown>()) by = blow->by;
  const Character* victim = living_victim(context);
  if (victim != nullptr && victim->activity == Activity::held)
    context.send(attack.victim, LetGo{by});
}

}  // namespace zombs::game::zombie
