// A swing, which lands after its wind-up on whoever is in front of its owner by then.

#include <vector>

#include "actors/game/weapon/weapon.hpp"
#include "levels/physics/queries.hpp"
#include "levels/physics/reach.hpp"
#include "levels/physics/scenery.hpp"

namespace zombs::game::weapon {
namespace {

std::vector<levels::Reached> victims_of(const Character& striker, float reach,
                                        const WieldedWeapon& weapon, const bus::Context& context) {
  return levels::foes_in_front(
      striker,
      {reach, weapon.values<SwingRules>(context).half_angle_degrees, weapon.stats.most_victims},
      context.level(), levels::rewound(context.world(), weapon.lag), context.rules().body);
}

bool is_unaware(const levels::Reached& foe, const Rules& rules) {
  constexpr float least_turned_away = 0.3F;  // The cosine of about 70 degrees.
  return foe.victim->is_zombie() && rules.of(foe.victim->zombie_kind).dies_quietly &&
         foe.victim->mind != Mind::hunting &&
         glm::dot(foe.victim->forward, foe.bearing) > least_turned_away;
}

}  // namespace

/// One that notices him during the wind-up has noticed too late.
void Weapon::act(const SwingRules& swing, const UseWeapon& /*use*/,
                 const bus::Context& context) const {
  LandBlow blow;
  if (const Character* striker = levels::find_character(context.world(), owner)) {
    const float reach =
        swing.reach + glm::length(striker->velocity) * swing.wind_up_ticks * tick_seconds;
    const std::vector<levels::Reached> foes =
        victims_of(*striker, reach, wielded(context), context);
    if (!foes.empty() && is_unaware(foes.front(), context.rules()))
      blow.unaware = ZombieId::from(foes.front().victim->id);
  }
  context.send_after(swing.wind_up_ticks, WeaponId::from(context.self()), blow);
}

void Weapon::handle(const LandBlow& timer, const bus::Context& context) const {
  const Character* striker = levels::find_character(context.world(), owner);
  if (striker == nullptr || !striker->is_alive() || striker->activity == Activity::held) return;
  const WieldedWeapon weapon = wielded(context);
  const Rules& rules = context.rules();
  const auto& swing = weapon.values<SwingRules>(context);
  const Vec3 eyes = levels::head_of(*striker, rules.body).centre;
  const Vec3 view = levels::view_direction(striker->forward, striker->up,
                                           levels::find_player(context.world(), owner)->pitch);
  bool is_loud = false;
  for (const auto& [victim, bearing] : victims_of(*striker, swing.reach, weapon, context)) {
    const Vec3 chest =
        (levels::centre_of(*victim, rules.body) + levels::head_of(*victim, rules.body).centre) /
        2.0F;
    const levels::BodySpot spot = levels::spot_swung_at(*victim, eyes, view, rules.body);
    const bool unawares = victim->id == timer.unaware;
    is_loud = is_loud || !unawares;
    context.emit(Hit{kind, chest, -bearing, victim->id});
    context.send(DamageableId::from(victim->id),
                 Damage{swing.damage * weapon.stats.power, owner, bearing * swing.knock_back, kind,
                        spot.part, spot.side, unawares});
  }
  if (is_loud)
    context.emit(NoiseMade{striker->position, weapon.noise_or(rules.noise.melee, context)});
  const levels::Line sweep{eyes, eyes + striker->forward * swing.reach};
  if (const BreakableId pane = levels::glass_along(context.level(), context.world(), sweep))
    context.send(pane, Break{owner});
}

}  // namespace zombs::game::weapon
