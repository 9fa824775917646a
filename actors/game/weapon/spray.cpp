#include "actors/game/weapon/spray.hpp"

#include "levels/physics/queries.hpp"

namespace zombs {

void spray(const Wielding& weapon, const SprayRules& puff, const UseWeapon& use,
           const Context& context) {
  const Rules& rules = context.rules();
  const Sphere cloud{use.eyes + use.direction * (puff.reach / 2), puff.reach / 2};
  const float least_facing = cosine(radians(puff.half_angle_degrees));
  for (const Character* character : weapon.foes_near(cloud, context)) {
    const Vec3 middle = centre_of(*character, rules.body);
    const Vec3 bearing = unit_or(flattened(middle - use.eyes, use.up), use.forward);
    if (glm::dot(bearing, use.forward) < least_facing || !is_exposed(*character, use.eyes, context))
      continue;
    context.emit(Hit{weapon.grade.kind, middle, -bearing, character->id});
    if (puff.damage > 0) weapon.hurt(character->id, puff.damage, Vec3(0), context);
    if (puff.push > 0 && character->is_zombie()) {
      const float power = weapon.grade.power;
      context.send(ZombieId::from(character->id),
                   Shove{bearing * (puff.push * power), static_cast<Ticks>(puff.slow_ticks * power),
                         weapon.owner});
    }
  }
  // As often as a footfall, however close the puffs.
  if (context.tick() % rules.noise.footfall_ticks < puff.interval_ticks) {
    context.emit(NoiseMade{use.eyes, rules.noise.spray});
  }
}

}  // namespace zombs
