#pragma once

#include <glm/ext/vector_float2.hpp>

#include "render/scene/view/lens.hpp"

namespace zombs {

/// A camera that goes round a ball of radius 1 at the origin.
class Orbit {
public:
  /// In radians: to the right, and upwards.
  void turn(glm::vec2 angles);
  /// Nearer for positive steps.
  void zoom(float steps);

  Lens lens(float aspect) const;

private:
  float yaw_ = 0.6F;  ///< From the model's front, towards its left.
  float pitch_ = 0.25F;
  float distance_ = 4.3F;
};

}  // namespace zombs
