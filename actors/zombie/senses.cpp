#include "actors/zombie/senses.hpp"

#include "levels/queries.hpp"

namespace zombs {
namespace {

template <class Test>
const Figure* nearest_player_that(const Motion& zombie, const WorldSnapshot& world, Test&& test) {
  const Figure* nearest = nullptr;
  float least = 0;
  for (const Figure& player : player_figures(world)) {
    const float distance = length_squared(player.position - zombie.position);
    if (!player.is_alive() || (nearest != nullptr && distance >= least) || !test(player)) continue;
    nearest = &player;
    least = distance;
  }
  return nearest;
}

}  // namespace

const Figure* nearest_player(const Motion& zombie, const WorldSnapshot& world) {
  return nearest_player_that(zombie, world, [](const Figure& /*player*/) { return true; });
}

const Figure* spot_player(const Motion& zombie, ZombieKind kind, const Context& context) {
  const BodyRules& body = context.rules().body;
  const ZombieRules& rules = context.rules().zombie(kind);
  const Vec3 eyes = eyes_at(zombie.position, zombie.up, body.of(kind));
  return nearest_player_that(zombie, context.world(), [&](const Figure& player) {
    const Vec3 head = head_of(player, body).centre;
    const float distance = glm::distance(eyes, head);
    if (distance > rules.sight_range) return false;
    const float facing = glm::dot(unit_or(head - eyes, zombie.forward), zombie.forward);
    const bool noticed =
        distance <= rules.smell_range || facing >= cosine(radians(rules.sight_half_angle_degrees));
    return noticed && context.space().is_clear(eyes, head);
  });
}

const Noise* hear_noise(const Motion& zombie, ZombieKind kind, Ticks since,
                        const Context& context) {
  const Rules& rules = context.rules();
  const Vec3 ears = eyes_at(zombie.position, zombie.up, rules.body.of(kind));
  const std::vector<Noise>& noises = context.world().noises;
  for (auto noise = noises.rbegin(); noise != noises.rend() && noise->made_at > since; ++noise) {
    const float distance = glm::distance(noise->position, zombie.position);
    if (distance > noise->range) continue;
    // A noise is often made on the floor, or in a door: listen to the air just short of it.
    const Vec3 source = approach(noise->position, ears, rules.body.radius);
    if (distance <= noise->range * rules.noise.through_walls ||
        context.space().is_clear(ears, source)) {
      return &*noise;
    }
  }
  return nullptr;
}

}  // namespace zombs
