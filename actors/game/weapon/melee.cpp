#include "actors/game/weapon/melee.hpp"

#include <algorithm>

#include "levels/physics/queries.hpp"

namespace zombs {

void land_blow(const Wielding& weapon, const Context& context) {
  const Character* striker = find_character(context.world(), weapon.owner);
  if (striker == nullptr || !striker->is_alive()) return;
  const Rules& rules = context.rules();
  const auto middle_of = [&](const Character* character) {
    return centre_of(*character, rules.body);
  };
  const Vec3 centre = middle_of(striker);
  const Vec3 eyes = head_of(*striker, rules.body).centre;
  const float least_facing = cosine(radians(rules.melee.half_angle_degrees));
  const auto bearing_of = [&](const Character* character) {
    return unit_or(flattened(middle_of(character) - centre, striker->up), striker->forward);
  };

  std::vector<const Character*> victims = weapon.foes_near({centre, rules.melee.reach}, context);
  std::erase_if(victims, [&](const Character* character) {
    return glm::distance(middle_of(character), centre) > rules.melee.reach ||
           glm::dot(bearing_of(character), striker->forward) < least_facing ||
           !is_exposed(*character, eyes, context);
  });
  std::stable_sort(
      victims.begin(), victims.end(), [&](const Character* one, const Character* other) {
        return length_squared(middle_of(one) - centre) < length_squared(middle_of(other) - centre);
      });
  victims.resize(std::min<std::size_t>(victims.size(), weapon.grade.most_victims));

  for (const Character* victim : victims) {
    const Vec3 bearing = bearing_of(victim);
    const Vec3 chest = (middle_of(victim) + head_of(*victim, rules.body).centre) / 2.0F;
    context.emit(Hit{WeaponKind::melee, chest, -bearing, victim->id});
    weapon.hurt(victim->id, rules.melee.damage, bearing * rules.melee.knock_back, context);
  }
  if (!victims.empty()) context.emit(NoiseMade{striker->position, rules.noise.melee});
}

}  // namespace zombs
