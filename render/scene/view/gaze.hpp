#pragma once

#include "levels/geometry/directions.hpp"

namespace zombs::render::scene {

/// Where a character stands and looks at the moment that is drawn.
struct Gaze {
  Vec3 feet{};
  Vec3 forward{1, 0, 0};  ///< Level with its floor.
  Axis up = levels::level_up;
  float pitch = 0;

  Vec3 direction() const { return levels::view_direction(forward, up, pitch); }
  Vec3 right() const { return glm::cross(forward, levels::direction_of(up)); }
};

/// How much of the way to its goal a value goes in `seconds`, if it closes the gap at `rate`.
inline float easing(float rate, float seconds) {
  return 1 - std::exp(-rate * seconds);
}

}  // namespace zombs::render::scene
