#include "tools/viewer/orbit.hpp"

#include <algorithm>
#include <cmath>

namespace zombs {

void Orbit::turn(glm::vec2 angles) {
  constexpr float steepest = 1.55F;
  yaw_ = std::fmod(yaw_ + angles.x, 2 * pi);
  pitch_ = std::clamp(pitch_ + angles.y, -steepest, steepest);
}

void Orbit::zoom(float steps) {
  distance_ = std::clamp(distance_ * std::pow(0.88F, steps), 0.5F, 20.0F);
}

Lens Orbit::lens(float aspect) const {
  const Vec3 level(std::cos(yaw_), 0, -std::sin(yaw_));
  const Vec3 up(0, 1, 0);
  const Vec3 outward = level * std::cos(pitch_) + up * std::sin(pitch_);
  return {.position = outward * distance_,
          .ahead = -outward,
          .above = up * std::cos(pitch_) - level * std::sin(pitch_),
          .half_height = 0.34F / std::min(aspect, 1.0F),
          .aspect = aspect,
          .near_metres = 0.05F,
          .far_metres = 100};
}

}  // namespace zombs
