#pragma once

#include <optional>
#include <vector>

#include "render/scene/view/comfort.hpp"
#include "render/scene/view/gaze.hpp"

namespace zombs::render::scene {

/// How a body is seen to stand. While it turns, its up is not an axis.
struct Stance {
  Vec3 feet{};
  Vec3 forward{1, 0, 0};
  Vec3 up{0, 1, 0};

  Vec3 right() const { return glm::cross(forward, up); }
};

/// Spreads each change of a body's gravity, which the rules make in one tick, over a moment. The
/// body turns about its centre. Turns that overlap each run their own course, so two quarter turns
/// never become a half turn the other way round.
class Tumble {
public:
  static constexpr float turn_seconds = 0.27F;

  /// `height` is the body's.
  Stance follow(const Gaze& gaze, float height, float seconds,
                GravityTurn manner = GravityTurn::smooth);
  /// How far a turn that fades has darkened the view, from 0 to 1. It cuts when all is black.
  float darkness() const { return darkness_; }

private:
  /// The rotation and shift back to the old stance. They fade to nothing.
  struct Turn {
    Vec3 axis;
    float angle;
    Vec3 shift;  ///< A body that turns in a tight place is also moved.
    float age_seconds = 0;
  };

  std::optional<Gaze> last_;
  Vec3 velocity_{};
  float darkness_ = 0;
  std::vector<Turn> turns_;  ///< The newest first.
};

}  // namespace zombs::render::scene
