// A zombie that is off its feet: it tumbles, is hurt by its fall, lies, and gets up.

#include <algorithm>

#include "actors/game/zombie/zombie.hpp"

namespace zombs::game::zombie {

void Zombie::handle(const KnockDown& blow, const bus::Context& context) {
  const ZombieRules& rules = own_rules(context);
  const bool keeps_its_feet =
      rules.is_heavy() && !is_dead() &&
      glm::length(blow.push) / rules.weight < context.rules().falls.heavy_topples_at;
  if (!keeps_its_feet) knock_down(blow.push, blow.by, blow.with, context);
}

void Zombie::handle(const Pull& pull, const bus::Context& context) {
  if (pull.until <= context.tick()) {
    if (flight.is_pulled()) flight.pulled_until = context.tick();
    return;
  }
  if (!flight.is_pulled()) flight.own_up = falls_off_walls(context) ? levels::level_up : motion.up;
  flight.pulled_until = pull.until;
  const Vec3 velocity = motion.velocity;
  if (!is_dead()) drop_riders(pull.by, pull.with, context);
  climbing.turn(motion, pull.up, own_body(context), context);
  // Bodies that set off alike would rise as one sheet.
  const auto stray = [&] { return context.random().between(-0.5F, 0.5F); };
  const Vec3 aside{stray(), stray(), stray()};
  const Vec3 jolt = aside - levels::direction_of(pull.up) * (0.5F + stray());
  tumble(velocity + jolt * context.rules().falls.trip_speed, pull.by, pull.with, context);
}

void Zombie::end_pull(const bus::Context& context) {
  flight.pulled_until = 0;
  if (motion.up == flight.own_up) return;
  const float drop_speed = context.rules().behaviour_of<GravityRules>(flight.with).drop_speed;
  const Vec3 velocity =
      motion.on_ground ? -levels::direction_of(flight.own_up) * drop_speed : motion.velocity;
  climbing.turn(motion, flight.own_up, own_body(context), context);
  if (motion.up == flight.own_up) return tumble(velocity, flight.by, flight.with, context);
  // It has fallen into a gap in which it cannot stand, and would be wedged there for ever.
  handle(Damage{health, flight.by, Vec3(0), flight.with}, context);
}

void Zombie::knock_down(Vec3 push, CharacterId by, std::optional<WeaponKind> with,
                        const bus::Context& context) {
  const Vec3 velocity = push / own_rules(context).weight;
  const Vec3 up = levels::direction_of(motion.up);
  const float lacking = context.rules().falls.trip_speed - glm::dot(velocity, up);
  tumble(velocity + up * std::max(lacking, 0.0F), by, with, context);
}

void Zombie::tumble(Vec3 velocity, CharacterId by, std::optional<WeaponKind> with,
                    const bus::Context& context) {
  drop_orders("it was thrown", context);
  if (!is_dead()) drop_riders(by, with, context);
  if (falls_off_walls(context) && !flight.is_pulled())
    climbing.turn(motion, levels::level_up, own_body(context), context);
  flight.cause = context.cause();
  flight.by = by;
  flight.with = with;
  flight.is_under_way = true;
  motion.velocity = levels::approach(Vec3(0), velocity, context.rules().body.fall_speed);
  motion.on_ground = false;
  if (!is_dead() && activity != Activity::tumbling) set_activity(Activity::tumbling, context);
  wakefulness.wake(context);
}

/// One tick of a flight, in place of all that it would do on its feet.
void Zombie::fly(const bus::Context& context) {
  if (flight.is_pulled() && context.tick() >= flight.pulled_until)
    end_pull(context.because(flight.cause));
  const FallRules& falls = context.rules().falls;
  BodyRules body = own_body(context);
  if (flight.is_pulled())
    body.gravity *= context.rules().behaviour_of<GravityRules>(flight.with).pull;
  const levels::Motion before = motion;
  levels::MoveIntent intent{.acceleration = motion.on_ground ? falls.friction : falls.drag};
  // Those who land in one heap part before they stand up.
  if (motion.on_ground && !is_dead()) intent.drift = feel_crowd(context).push;
  levels::move(motion, intent, context.space(), body);
  if (motion.position != before.position) context.emit(Moved{motion.position, motion.forward});

  if (!motion.on_ground) {
    if (!is_dead() && activity != Activity::tumbling) set_activity(Activity::tumbling, context);
  } else if (!before.on_ground) {
    land(-glm::dot(before.velocity, levels::direction_of(motion.up)),
         context.because(flight.cause));
  } else if (is_dead() ? motion.is_at_rest()
                       : context.tick() >= activity_since + falls.downed_ticks) {
    get_up(context);
  }
}

void Zombie::land(float speed, const bus::Context& context) {
  const Rules& rules = context.rules();
  context.emit(BodyLanded{motion.position, motion.up, speed});
  if (is_dead()) return;
  set_activity(Activity::downed, context);
  const float amount = rules.falls.damage_at(speed, rules.body.gravity);
  if (amount <= 0) return;
  // A body that tumbles may land on any part.
  const auto part = static_cast<BodyPart>(context.random().below(names_of(BodyPart{}).size()));
  const Side side = context.random().below(2) == 0 ? Side::left : Side::right;
  handle(Damage{amount, flight.by, Vec3(0), flight.with, part, side}, context);
}

/// One that a gravity bomb still pulls stands dazed on its new floor.
void Zombie::get_up(const bus::Context& context) {
  if (activity == Activity::downed) set_activity(Activity::idle, context.because(flight.cause));
  if (!flight.is_pulled()) flight = {};
}

}  // namespace zombs::game::zombie
