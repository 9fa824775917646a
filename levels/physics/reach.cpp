#include "levels/physics/reach.hpp"

#include <algorithm>

#include "levels/physics/character_index.hpp"
#include "levels/physics/queries.hpp"

namespace zombs::levels {

std::vector<Reached> foes_in_front(const Character& attacker, const Reach& reach,
                                   const Level& level, const WorldSnapshot& world,
                                   const BodyRules& body) {
  const Vec3 centre = centre_of(attacker, body);
  const Vec3 eyes = head_of(attacker, body).centre;
  const float least_facing =
      reach.half_angle_degrees < 180 ? cosine(radians(reach.half_angle_degrees)) : -2;
  const Space space = level.space(world);
  std::vector<Reached> foes;
  for (const Character* other :
       characters_in(level.grid(), world, Box::around(centre, Vec3(reach.metres)), body)) {
    const Vec3 way = centre_of(*other, body) - centre;
    const Vec3 bearing = unit_or(flattened(way, attacker.up), attacker.forward);
    if (other->id != attacker.id && glm::length(way) <= reach.metres &&
        glm::dot(bearing, attacker.forward) >= least_facing &&
        !are_allies(world, attacker.id, other->id) && is_exposed(*other, eyes, space, body)) {
      foes.push_back({other, bearing});
    }
  }
  const auto distance_to = [&](const Reached& foe) {
    return length_squared(centre_of(*foe.victim, body) - centre);
  };
  std::stable_sort(foes.begin(), foes.end(), [&](const Reached& one, const Reached& other) {
    return distance_to(one) < distance_to(other);
  });
  foes.resize(std::min<std::size_t>(foes.size(), reach.most_victims));
  return foes;
}

}  // namespace zombs::levels
