#include "render/scene/view/framing.hpp"

#include "levels/physics/queries.hpp"

namespace zombs {

Framing framing_of(const WorldSnapshot& world, const Gaze& viewer_gaze, const Rules& rules) {
  constexpr float floating_metres = 0.55F;  // Of a pickup over its floor.
  const Vec3 centre = centre_at(viewer_gaze.feet, viewer_gaze.up, rules.body);
  const auto is_ahead = [&](Vec3 point, float metres) {
    return length_squared(point - centre) < metres * metres &&
           glm::dot(point - centre, viewer_gaze.forward) > 0;
  };
  Framing framing;
  for (const Character& character : world.characters) {
    if (!character.is_zombie() || !character.is_alive()) continue;
    if (!is_ahead(character.position, 2 * rules.melee.reach)) continue;
    framing.is_beset = true;
    framing.concerns.push_back(centre_of(character, rules.body));
    framing.concerns.push_back(head_of(character, rules.body).centre);
  }
  for (const PickupStatus& pickup : world.pickups) {
    const Vec3 place = pickup.position + direction_of(pickup.up) * floating_metres;
    if (is_ahead(place, rules.player.reach)) framing.concerns.push_back(place);
  }
  return framing;
}

}  // namespace zombs
