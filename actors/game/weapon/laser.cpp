#include "actors/game/weapon/laser.hpp"

#include "levels/physics/queries.hpp"

namespace zombs {

LaserBolt LaserBolt::fired(const UseWeapon& use, const Context& context) {
  context.emit(NoiseMade{use.eyes, context.rules().noise.laser});
  return {{use.eyes, unit_or(use.direction, Vec3(0))},
          context.tick() + context.rules().laser.bolt_life_ticks,
          context.cause(),
          use.lag};
}

bool LaserBolt::fly(const Wielding& weapon, const Context& now) {
  const Context context = now.because(cause);
  const LaserRules& rules = context.rules().laser;
  const std::optional<ShotHit> strike =
      fly_bolt(bolt, context.level(), rewound(context.world(), lag), weapon.owner, context.rules());
  if (!strike) return context.tick() < fades_at;
  context.emit(
      Hit{WeaponKind::laser, bolt.position, strike->contact.normal, strike->victim, strike->head});
  if (strike->victim) {
    weapon.hurt(strike->victim, strike->head ? rules.head_damage : rules.body_damage, Vec3(0),
                context);
  }
  return false;
}

}  // namespace zombs
