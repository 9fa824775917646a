#include "actors/weapon/melee.hpp"

#include <algorithm>

#include "levels/figure_index.hpp"
#include "levels/queries.hpp"

namespace zombs {

void Melee::swing(PlayerId owner, const UseWeapon& use, const Context& context) {
  if (context.tick() < ready_at) return;
  const MeleeRules& rules = context.rules().melee;
  ready_at = context.tick() + rules.cooldown_ticks;
  context.emit(WeaponUsed{owner, WeaponKind::melee, use.eyes});
  context.send_after(rules.wind_up_ticks, WeaponId::from(context.self()), LandBlow{});
}

void Melee::land_blow(PlayerId owner, const Context& context) {
  const Figure* striker = find_figure(context.world(), owner);
  if (striker == nullptr || !striker->is_alive()) return;
  const Rules& rules = context.rules();
  const auto middle_of = [&](const Figure* figure) { return centre_of(*figure, rules.body); };
  const Vec3 centre = middle_of(striker);
  const Vec3 eyes = head_of(*striker, rules.body).centre;
  const float least_facing = cosine(radians(rules.melee.half_angle_degrees));
  const auto bearing_of = [&](const Figure* figure) {
    return unit_or(flattened(middle_of(figure) - centre, striker->up), striker->forward);
  };

  std::vector<const Figure*> victims =
      figures_in(context.level().grid(), context.world(),
                 Box::around(centre, Vec3(rules.melee.reach)), rules.body);
  std::erase_if(victims, [&](const Figure* figure) {
    return figure == striker || are_allies(context.world(), owner, figure->id) ||
           glm::distance(middle_of(figure), centre) > rules.melee.reach ||
           glm::dot(bearing_of(figure), striker->forward) < least_facing ||
           !context.space().is_clear(eyes, head_of(*figure, rules.body).centre);
  });
  std::stable_sort(victims.begin(), victims.end(), [&](const Figure* one, const Figure* other) {
    return length_squared(middle_of(one) - centre) < length_squared(middle_of(other) - centre);
  });
  victims.resize(std::min<std::size_t>(victims.size(), rules.melee.most_victims));

  for (const Figure* victim : victims) {
    const Vec3 bearing = bearing_of(victim);
    const Vec3 chest = (middle_of(victim) + head_of(*victim, rules.body).centre) / 2.0F;
    context.emit(Hit{WeaponKind::melee, chest, -bearing, victim->id});
    context.send(victim->id, Damage{rules.melee.damage, owner, bearing * rules.melee.knock_back});
  }
  if (!victims.empty()) context.emit(NoiseMade{striker->position, rules.noise.melee});
}

}  // namespace zombs
