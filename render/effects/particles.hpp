#pragma once

#include <optional>
#include <vector>

#include "levels/geometry/space.hpp"
#include "render/scene/sprites/sprites.hpp"
#include "render/scene/style/chance.hpp"

namespace zombs::render::effects {

struct Spread {
  float least = 0;
  float most = 0;
};

/// What a particle does when it meets a wall.
enum class Landing { ends, spreads, bounces };

/// The ranges that particles are drawn from.
struct Emitter {
  float count = 0;          ///< In a burst or, if it is poured, in each second.
  float burst_seconds = 0;  ///< Over which a burst's births are spaced evenly.
  float source_radius = 0;
  Spread speed;
  float scatter = 0;  ///< 0 sends all one way; 1 fills a wide cone.
  Spread life_seconds;
  Spread radius;
  float growth = 0;  ///< Of the radius, in metres a second.
  Spread gravity;
  float drag = 0;  ///< The rate at which it slows.
  Landing landing = Landing::ends;
  float streak_seconds = 0;
  float fade_in = 0;  ///< The part of its life over which it appears.
  scene::Sprite look;
  std::optional<glm::vec4> other_tint;  ///< Each has a tint between this and the look's.
};

/// Where particles set out from.
struct Launch {
  Vec3 position{};
  Vec3 direction{0, 1, 0};
  float vigour = 1;  ///< Multiplies their speed.
  Vec3 carried{};    ///< The velocity of their source.
  Vec3 fan{};        ///< Up to this much is added to their direction, either way.
  Vec3 tint{1};      ///< Multiplies their colour.
};

/// One pool for every emitter. A particle that dies is used again; when none is free, none is born.
class Particles {
public:
  static constexpr std::size_t pool_size = 4096;

  /// Only this part of what emitters ask for is born.
  void set_share(float share) { share_ = share; }

  // An emitter must outlive its particles.
  void burst(const Emitter& emitter, const Launch& launch);
  /// Emits at an even rate during the `seconds` of the next `advance`.
  void pour(const Emitter& emitter, const Launch& launch, float seconds);

  /// Particles fall along the level's own down, and pass through nothing in `space`.
  void advance(const levels::Space& space, float seconds);
  void show(const levels::Space& space, Vec3 eye, scene::Sprites& sprites) const;

  std::size_t alive() const { return alive_; }
  void clear() { alive_ = 0; }

private:
  struct Particle {
    const Emitter* emitter = nullptr;
    Vec3 position{};
    Vec3 velocity{};
    glm::vec4 tint{};
    float radius = 0;
    float gravity = 0;
    float seed = 0;
    float life_seconds = 0;
    float age_seconds = 0;  ///< Negative while it waits to be born.
  };

  void emit(const Emitter& emitter, const Launch& launch, int count, float over_seconds);
  static void fly(Particle& particle, const levels::Space& space, float seconds);

  std::vector<Particle> pool_{pool_size};  ///< The living come first.
  std::size_t alive_ = 0;
  float share_ = 1;
  scene::Chance chance_{1};
};

}  // namespace zombs::render::effects
