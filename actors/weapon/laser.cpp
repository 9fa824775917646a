#include "actors/weapon/laser.hpp"

#include "levels/queries.hpp"

namespace zombs {

LaserBolt LaserBolt::fired(const UseWeapon& use, const Context& context) {
  context.emit(NoiseMade{use.eyes, context.rules().noise.laser});
  return {{use.eyes, unit_or(use.direction, Vec3(0))},
          context.tick() + context.rules().laser.bolt_life_ticks,
          context.cause()};
}

bool LaserBolt::fly(const Wielding& weapon, const Context& now) {
  const Context context = now.because(cause);
  const LaserRules& rules = context.rules().laser;
  const Line line{bolt.position,
                  bolt.position + bolt.direction * (rules.bolt_speed * tick_seconds)};
  const std::optional<Strike> strike =
      trace_shot(context.level(), context.world(), line, rules.bolt_radius, weapon.owner,
                 context.rules().body);
  if (!strike) {
    bolt.position = line.to;
    return context.tick() < fades_at;
  }
  context.emit(Hit{WeaponKind::laser, line.at(strike->contact.fraction), strike->contact.normal,
                   strike->victim, strike->head});
  if (strike->victim) {
    weapon.hurt(strike->victim, strike->head ? rules.head_damage : rules.body_damage, Vec3(0),
                context);
  }
  return false;
}

}  // namespace zombs
