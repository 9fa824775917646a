#pragma once

#include <optional>

#include <glm/ext/quaternion_float.hpp>

#include "messages/snapshot/snapshot.hpp"
#include "render/scene/view/tumble.hpp"

namespace zombs::render::scene {

/// How a zombie or a corpse that was thrown turns in the air, and comes to lie. The rules move only
/// an upright box. The spin is in the world's axes, so it runs on through a change of gravity.
class Spin {
public:
  /// `stance` is how the body would stand if it had not been thrown, and `height` is the body's.
  Stance follow(const Character& zombie, const Stance& stance, float height, float seconds);

  bool is_in_flight() const { return is_in_flight_; }
  /// The time since it landed, for as long as it stays down.
  std::optional<float> lying_seconds() const { return lying_seconds_; }

private:
  bool is_airborne(const Character& zombie, float seconds);
  void take_off(const Character& zombie);
  void fly(const Character& zombie, float seconds);
  void land(const glm::quat& standing);

  glm::quat attitude_{1, 0, 0, 0};  ///< From the model's axes to the world's.
  std::optional<Axis> last_up_;
  bool is_in_flight_ = false;
  bool is_upright_ = true;  ///< Nothing is left of its last flight.
  float hips_down_ = 0;     ///< From 0 at a standing body's height, to 1 on the floor.

  // In flight.
  Vec3 axis_{0, 0, 1};
  float radians_per_metre_ = 0;
  float radians_per_second_ = 0;
  float turn_left_ = 0;  ///< Radians, until its back leads.
  float last_rise_ = 0;  ///< Its last speed along its `up`, other than 0.
  float hanging_seconds_ = 0;

  // After it.
  std::optional<float> lying_seconds_;
  float landed_seconds_ = 0;
  glm::quat tilt_{1, 0, 0, 0};  ///< From lying flat to how it landed, in the model's axes.
  float yaw_ = 0;               ///< Radians from its `forward` to the way that it lies.
};

}  // namespace zombs::render::scene
