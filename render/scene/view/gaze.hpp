#pragma once

#include <algorithm>
#include <cmath>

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

/// Whether nobody could have gone so far in the time, so that a character was put there.
inline bool is_jump(Vec3 from, Vec3 to, float seconds) {
  constexpr float fastest = 50;
  const float most = fastest * std::max(seconds, tick_seconds);
  return levels::length_squared(to - from) > most * most;
}

/// How much of the way to its goal a value goes in `seconds`, if it closes the gap at `rate`.
inline float easing(float rate, float seconds) {
  return 1 - std::exp(-rate * seconds);
}

}  // namespace zombs::render::scene
