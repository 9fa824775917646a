#include "render/scene/view/tumble.hpp"

#include <algorithm>

#include <glm/gtc/quaternion.hpp>

namespace zombs::render::scene {
namespace {

constexpr float cut_seconds = 0.09F;

// The pitch has no part in it, which is why looking straight up or down cannot flip the view.
glm::quat attitude_of(const Gaze& gaze) {
  return glm::quat_cast(glm::mat3(gaze.forward, levels::direction_of(gaze.up), gaze.right()));
}

}  // namespace

Stance Tumble::follow(const Gaze& gaze, float height, float seconds, GravityTurn manner) {
  const auto middle_of = [&](const Gaze& of) {
    return of.feet + levels::direction_of(of.up) * height / 2.F;
  };
  Vec3 centre = middle_of(gaze);
  if (last_ && last_->up != gaze.up && manner != GravityTurn::instant) {
    glm::quat back = attitude_of(*last_) * glm::inverse(attitude_of(gaze));
    if (back.w < 0) back = -back;
    const Vec3 shift = middle_of(*last_) + velocity_ * seconds - centre;
    turns_.insert(turns_.begin(), {glm::axis(back), glm::angle(back), shift});
  } else if (last_ && last_->up == gaze.up && seconds > 0) {
    velocity_ = (gaze.feet - last_->feet) / seconds;
  }
  last_ = gaze;

  Stance stance{gaze.feet, gaze.forward, levels::direction_of(gaze.up)};
  darkness_ = 0;
  if (turns_.empty()) return stance;
  for (Turn& turn : turns_) {
    turn.age_seconds += seconds;
    const float age = turn.age_seconds;
    float left = 1 - glm::smoothstep(0.0F, turn_seconds, age);
    if (manner == GravityTurn::fade) {
      left = age < cut_seconds ? 1 : 0;
      darkness_ = std::max(darkness_, glm::smoothstep(0.0F, cut_seconds, age) -
                                          glm::smoothstep(cut_seconds, turn_seconds, age));
    }
    const glm::quat back = glm::angleAxis(turn.angle * left, turn.axis);
    stance.forward = back * stance.forward;
    stance.up = back * stance.up;
    centre += turn.shift * left;
  }
  if (turns_.back().age_seconds >= turn_seconds) turns_.pop_back();
  stance.feet = centre - stance.up * (height / 2);
  return stance;
}

}  // namespace zombs::render::scene
