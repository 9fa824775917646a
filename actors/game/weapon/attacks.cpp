#include "actors/game/weapon/attacks.hpp"

#include <algorithm>

#include "levels/physics/character_index.hpp"
#include "levels/physics/queries.hpp"
#include "levels/physics/scenery.hpp"

namespace zombs::game::weapon {

std::vector<const Character*> WieldedWeapon::foes_near(const levels::Sphere& sphere,
                                                       const bus::Context& context) const {
  const BodyRules& body = context.rules().body;
  std::vector<const Character*> foes =
      levels::characters_in(context.level().grid(), levels::rewound(context.world(), lag),
                            levels::Box::around(sphere.centre, Vec3(sphere.radius)), body);
  std::erase_if(foes, [&](const Character* character) {
    return character->id == owner || levels::are_allies(context.world(), owner, character->id) ||
           !levels::overlap(levels::bounds_of(*character, body), sphere);
  });
  return foes;
}

void WieldedWeapon::hurt(CharacterId victim, float amount, Vec3 push, const bus::Context& context,
                         const levels::BodySpot& spot) const {
  context.send(DamageableId::from(victim),
               Damage{amount * stats.power, owner, push, stats.kind, spot.part, spot.side});
}

bool FlyingBolt::fly(const WieldedWeapon& weapon, const bus::Context& now) {
  const bus::Context context = now.because(cause);
  const auto& gun = weapon.values<BoltRules>(context);
  const BodyRules& body = context.rules().body;
  const WorldSnapshot& world = levels::rewound(context.world(), lag);
  const std::optional<levels::ShotHit> strike =
      levels::fly_bolt(bolt, context.level(), world, weapon.owner, gun, body, pierced);
  if (!strike) return context.tick() < fades_at;
  context.emit(
      Hit{weapon.stats.kind, bolt.position, strike->contact.normal, strike->victim, strike->head});
  if (!strike->victim) {
    if (const BreakableId pane = levels::glass_at(context.level(), context.world(), bolt.position))
      context.send(pane, Break{weapon.owner});
    return false;
  }
  const Character& victim = *levels::find_character(world, strike->victim);
  const levels::BodySpot spot =
      strike->head ? levels::BodySpot{BodyPart::head, std::nullopt}
                   : levels::spot_shot(victim, bolt.position, bolt.direction, body);
  weapon.hurt(strike->victim, strike->head ? gun.head_damage : gun.body_damage,
              gun.push > 0 ? bolt.direction * gun.push : Vec3(0), context, spot);
  pierced.push_back(strike->victim);
  return pierced.size() <= gun.pierce;
}

void spray(const WieldedWeapon& weapon, const SprayRules& puff, const UseWeapon& use,
           const bus::Context& context) {
  const Rules& rules = context.rules();
  const levels::Sphere cloud{use.eyes + use.direction * (puff.reach / 2), puff.reach / 2};
  const float least_facing = levels::cosine(levels::radians(puff.half_angle_degrees));
  for (const Character* character : weapon.foes_near(cloud, context)) {
    const Vec3 middle = levels::centre_of(*character, rules.body);
    const Vec3 bearing = levels::unit_or(levels::flattened(middle - use.eyes, use.up), use.forward);
    if (glm::dot(bearing, use.forward) < least_facing ||
        !levels::is_exposed(*character, use.eyes, context.space(), rules.body))
      continue;
    context.emit(Hit{weapon.stats.kind, middle, -bearing, character->id});
    if (puff.damage > 0) weapon.hurt(character->id, puff.damage, Vec3(0), context);
    if (puff.push > 0 && character->is_zombie()) {
      constexpr float longest_slowing = 1e6F;
      const float power = weapon.stats.power;
      context.send(ZombieId::from(character->id),
                   Shove{bearing * (puff.push * power),
                         static_cast<Ticks>(std::min(puff.slow_ticks * power, longest_slowing)),
                         weapon.owner});
    }
  }
  // The noise is made no more often than a footstep's, however fast the weapon fires.
  if (context.tick() % rules.noise.footfall_ticks < puff.interval_ticks) {
    context.emit(NoiseMade{use.eyes, weapon.noise_or(rules.noise.spray, context)});
  }
}

}  // namespace zombs::game::weapon
