#include "actors/game/zombie/senses.hpp"

#include "levels/physics/queries.hpp"

namespace zombs {
const Character* spot_player(const Motion& zombie, ZombieKind kind, bool on_edge,
                             const Context& context) {
  const BodyRules& body = context.rules().body;
  const ZombieRules& rules = context.rules().zombie(kind);
  const Vec3 eyes = eyes_at(zombie.position, zombie.up, body.of(kind));
  return nearest_player_that(context.world(), zombie.position, [&](const Character& player) {
    const Vec3 head = head_of(player, body).centre;
    const float distance = glm::distance(eyes, head);
    const float attraction = find_player(context.world(), PlayerId::from(player.id))->attraction;
    if (distance > std::max(rules.smell_range, std::min(rules.sight_range, attraction)))
      return false;
    const float facing = glm::dot(unit_or(head - eyes, zombie.forward), zombie.forward);
    const bool noticed = on_edge || distance <= rules.smell_range ||
                         facing >= cosine(radians(rules.sight_half_angle_degrees));
    return noticed && context.space().is_clear(eyes, head);
  });
}

const Noise* hear_noise(const Motion& zombie, ZombieKind kind, Ticks since,
                        const Context& context) {
  const Rules& rules = context.rules();
  const Vec3 ears = eyes_at(zombie.position, zombie.up, rules.body.of(kind));
  const std::vector<Noise>& noises = context.world().noises;
  const Noise* heard = nullptr;
  for (auto noise = noises.rbegin(); noise != noises.rend() && noise->made_at > since; ++noise) {
    const float distance = glm::distance(noise->position, zombie.position);
    const float range = noise->range * rules.zombie(kind).hearing;
    if (distance > range || (heard != nullptr && (heard->lure || !noise->lure))) continue;
    // A noise is often made on the floor, or in a door: listen to the air just short of it.
    const Vec3 source = approach(noise->position, ears, rules.body.radius);
    if (distance <= range * rules.noise.through_walls || context.space().is_clear(ears, source))
      heard = &*noise;
  }
  return heard;
}

}  // namespace zombs
