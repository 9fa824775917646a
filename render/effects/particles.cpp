#include "render/effects/particles.hpp"

#include <cmath>

namespace zombs::render::effects {

void Particles::burst(const Emitter& emitter, const Launch& launch) {
  emit(emitter, launch, static_cast<int>(std::ceil(emitter.count * share_)), emitter.burst_seconds);
}

void Particles::pour(const Emitter& emitter, const Launch& launch, float seconds) {
  // Rounded by chance, so that a trickle flows at any frame rate.
  const float due = emitter.count * share_ * seconds + chance_.between(0, 1);
  emit(emitter, launch, static_cast<int>(due), seconds);
}

void Particles::emit(const Emitter& emitter, const Launch& launch, int count, float over_seconds) {
  const auto draw = [&](Spread spread) { return chance_.between(spread.least, spread.most); };
  for (int born = 0; born < count && alive_ < pool_size; ++born) {
    const Vec3 stray = chance_.in_cube(emitter.scatter);
    const Vec3 heading = levels::unit_or(launch.direction + stray + launch.fan * chance_.around(1),
                                         launch.direction);
    pool_[alive_++] = {
        .emitter = &emitter,
        .position = launch.position + chance_.in_cube(emitter.source_radius),
        .velocity = heading * (draw(emitter.speed) * launch.vigour) + launch.carried,
        .tint = glm::mix(emitter.look.tint, emitter.other_tint.value_or(emitter.look.tint),
                         draw({0, 1})) *
                glm::vec4(launch.tint, 1),
        .radius = draw(emitter.radius),
        .gravity = draw(emitter.gravity),
        .seed = draw({0, 1}),
        .life_seconds = draw(emitter.life_seconds),
        .age_seconds = -over_seconds * born / count};
  }
}

void Particles::advance(const levels::Space& space, float seconds) {
  for (std::size_t index = 0; index < alive_;) {
    Particle& particle = pool_[index];
    particle.age_seconds += seconds;
    if (particle.age_seconds > 0) fly(particle, space, std::min(particle.age_seconds, seconds));
    if (particle.age_seconds < particle.life_seconds) {
      ++index;
    } else {
      particle = pool_[--alive_];
    }
  }
}

void Particles::fly(Particle& particle, const levels::Space& space, float seconds) {
  const Emitter& emitter = *particle.emitter;
  const Vec3 before = particle.velocity;
  particle.velocity = before * std::exp(-emitter.drag * seconds) -
                      levels::direction_of(levels::level_up) * (particle.gravity * seconds);
  particle.radius += emitter.growth * seconds;
  const levels::Line path{particle.position,
                          particle.position + (before + particle.velocity) * (seconds / 2)};
  const std::optional<levels::Contact> wall = space.trace(path);
  if (!wall) {
    particle.position = path.to;
  } else if (emitter.landing == Landing::ends || wall->fraction == 0) {
    particle.life_seconds = 0;
  } else {
    constexpr float clear_metres = 0.02F;
    const Vec3 inward = wall->normal * std::min(glm::dot(particle.velocity, wall->normal), 0.0F);
    const Vec3 along = particle.velocity - inward;
    particle.position = path.at(wall->fraction) + wall->normal * clear_metres;
    // What spreads rolls outwards along the wall, as a jet does.
    particle.velocity = emitter.landing == Landing::bounces
                            ? along * 0.6F - inward * 0.35F
                            : along +
                                  levels::unit_or(along, Vec3(0)) * (0.3F * glm::length(inward)) -
                                  inward * 0.12F;
  }
}

void Particles::show(const levels::Space& space, Vec3 eye, scene::Sprites& sprites) const {
  for (const Particle& particle : std::span(pool_).first(alive_)) {
    if (particle.age_seconds < 0) continue;
    // A wide one would reach through a door that it lies against.
    constexpr float wide_metres = 0.1F;
    const Vec3 front = levels::approach(particle.position, eye, 1.4F * particle.radius);
    if (particle.radius > wide_metres && !space.is_in_sight(particle.position, front)) continue;
    const Emitter& emitter = *particle.emitter;
    const float age = particle.age_seconds / particle.life_seconds;
    const float arrived = age < emitter.fade_in ? age / emitter.fade_in : 1;
    scene::Sprite sprite = emitter.look;
    // It stands for a ball, of which the near side shows even against a wall.
    sprite.centre = glm::mix(particle.position, front, 0.4F);
    sprite.tint = particle.tint * (arrived * (1 - age * age));
    sprite.cloud.heat *= 1 - 0.8F * age;
    sprite.cloud.seed = particle.seed;
    sprite.cloud.age = age;
    sprites.add_facing(sprite, particle.radius, particle.velocity * emitter.streak_seconds);
  }
}

}  // namespace zombs::render::effects
