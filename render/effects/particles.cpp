#include "render/effects/particles.hpp"

namespace zombs {

void Particles::emit(const Emitter& emitter, Vec3 position, Vec3 direction, Chance& chance) {
  constexpr std::size_t most_particles = 2048;
  const auto draw = [&](Spread spread) { return chance.between(spread.least, spread.most); };
  for (int born = 0; born < emitter.count && alive_.size() < most_particles; ++born) {
    const Vec3 heading = unit_or(direction + chance.in_cube(emitter.scatter), direction);
    alive_.push_back({&emitter, position, heading * draw(emitter.speed), draw(emitter.radius),
                      draw(emitter.life_seconds)});
  }
}

void Particles::advance(const Grid& grid, float seconds) {
  for (Particle& particle : alive_) {
    particle.velocity -= direction_of(level_up) * (particle.emitter->gravity * seconds);
    particle.position += particle.velocity * seconds;
    particle.radius += particle.emitter->growth * seconds;
    particle.age_seconds += seconds;
  }
  std::erase_if(alive_, [&](const Particle& particle) {
    return particle.age_seconds >= particle.life_seconds ||
           grid.is_solid(grid.cell_at(particle.position));
  });
}

void Particles::show(Sprites& sprites) const {
  for (const Particle& particle : alive_) {
    const float age = particle.age_seconds / particle.life_seconds;
    Sprite sprite = particle.emitter->look;
    sprite.centre = particle.position;
    sprite.tint *= 1 - age * age;
    sprites.add_facing(sprite, particle.radius,
                       particle.velocity * particle.emitter->streak_seconds);
  }
}

}  // namespace zombs
