#pragma once

#include <vector>

#include "levels/space.hpp"
#include "render/chance.hpp"
#include "render/effects/sprites.hpp"

namespace zombs {

struct Spread {
  float least = 0;
  float most = 0;
};

/// The ranges that a burst's particles are drawn from.
struct Emitter {
  int count = 0;
  Spread speed;
  float scatter = 0;  ///< 0 sends all one way; 1 fills a wide cone.
  Spread life_seconds;
  Spread radius;
  float growth = 0;  ///< Of the radius, in metres a second.
  float gravity = 0;
  float streak_seconds = 0;
  Sprite look;
};

/// A pool of particles. When it is full, new ones are not born.
class Particles {
public:
  /// `emitter` must outlive its particles.
  void emit(const Emitter& emitter, Vec3 position, Vec3 direction, Chance& chance);
  /// Particles fall along the level's own down, and end where they meet a wall.
  void advance(const Grid& grid, float seconds);
  void show(Sprites& sprites) const;
  void clear() { alive_.clear(); }

private:
  struct Particle {
    const Emitter* emitter;
    Vec3 position;
    Vec3 velocity;
    float radius;
    float life_seconds;
    float age_seconds = 0;
  };

  std::vector<Particle> alive_;
};

}  // namespace zombs
