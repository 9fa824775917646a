#include "actors/weapon/melee.hpp"

#include <algorithm>

#include "levels/queries.hpp"

namespace zombs {

void land_blow(const Wielding& weapon, const Context& context) {
  const Figure* striker = find_figure(context.world(), weapon.owner);
  if (striker == nullptr || !striker->is_alive()) return;
  const Rules& rules = context.rules();
  const auto middle_of = [&](const Figure* figure) { return centre_of(*figure, rules.body); };
  const Vec3 centre = middle_of(striker);
  const Vec3 eyes = head_of(*striker, rules.body).centre;
  const float least_facing = cosine(radians(rules.melee.half_angle_degrees));
  const auto bearing_of = [&](const Figure* figure) {
    return unit_or(flattened(middle_of(figure) - centre, striker->up), striker->forward);
  };

  std::vector<const Figure*> victims = weapon.foes_near({centre, rules.melee.reach}, context);
  std::erase_if(victims, [&](const Figure* figure) {
    return glm::distance(middle_of(figure), centre) > rules.melee.reach ||
           glm::dot(bearing_of(figure), striker->forward) < least_facing ||
           !is_exposed(*figure, eyes, context);
  });
  std::stable_sort(victims.begin(), victims.end(), [&](const Figure* one, const Figure* other) {
    return length_squared(middle_of(one) - centre) < length_squared(middle_of(other) - centre);
  });
  victims.resize(std::min<std::size_t>(victims.size(), weapon.grade.most_victims));

  for (const Figure* victim : victims) {
    const Vec3 bearing = bearing_of(victim);
    const Vec3 chest = (middle_of(victim) + head_of(*victim, rules.body).centre) / 2.0F;
    context.emit(Hit{WeaponKind::melee, chest, -bearing, victim->id});
    weapon.hurt(victim->id, rules.melee.damage, bearing * rules.melee.knock_back, context);
  }
  if (!victims.empty()) context.emit(NoiseMade{striker->position, rules.noise.melee});
}

}  // namespace zombs
