#include "render/scene/models/spin.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include <glm/gtc/quaternion.hpp>

#include "render/scene/models/playhead.hpp"
#include "render/scene/style/chance.hpp"

namespace zombs::render::scene {
namespace {

constexpr Vec3 along_its_length{1, 0, 0};  // Of a body that lies.
constexpr Vec3 out_of_its_chest{0, 1, 0};
constexpr float lying_hip_metres = 0.12F;
constexpr float fastest_radians_per_second = 8;

}  // namespace

Stance Spin::follow(const Character& zombie, const Stance& stance, float height, float seconds) {
  const bool flies = is_airborne(zombie, seconds);
  const bool is_down = !flies && (!zombie.is_alive() || zombie.activity == Activity::downed);
  if (is_upright_ && !flies) return stance;

  const glm::quat standing = glm::quat_cast(glm::mat3(stance.forward, stance.up, stance.right()));
  if (std::exchange(is_upright_, false)) attitude_ = standing;
  if (std::exchange(is_in_flight_, flies) != flies) flies ? take_off(zombie) : land(standing);
  // As fast as the clips fade, which move the hips.
  hips_down_ = std::clamp(
      hips_down_ + (is_down ? seconds : -seconds) / Playhead::usual_fade_seconds, 0.0F, 1.0F);
  const float hips = glm::mix(height / 2, lying_hip_metres, hips_down_);
  float lift = 0;
  if (flies) {
    fly(zombie, seconds);
  } else {
    landed_seconds_ += seconds;
    lying_seconds_ = is_down && lying_seconds_ ? std::optional(landed_seconds_) : std::nullopt;
    if (!is_down) yaw_ *= 1 - easing(7, seconds);
    // It rolls or keels over, and the further it has to go the longer that takes.
    const float settled = glm::smoothstep(0.0F, 0.16F + 0.11F * glm::angle(tilt_), landed_seconds_);
    attitude_ = standing * glm::angleAxis(yaw_, out_of_its_chest) *
                glm::slerp(tilt_, glm::quat(1, 0, 0, 0), settled);
    const float end_down = std::abs(glm::dot(attitude_ * along_its_length, stance.up));
    lift = std::max(lying_hip_metres + 0.38F * height * end_down - hips, 0.0F);
    is_upright_ = !is_down && settled == 1 && std::abs(yaw_) < 0.01F;
  }
  const Vec3 up = attitude_ * out_of_its_chest;
  return {stance.feet + stance.up * (hips + lift) - up * hips, attitude_ * along_its_length, up};
}

// A corpse's activity stays `dead`, so only its motion tells that it was thrown.
bool Spin::is_airborne(const Character& zombie, float seconds) {
  constexpr float thrown_speed = 1.5F;  // More than a corpse has that slides over a step.
  const bool is_turned = std::exchange(last_up_, zombie.up).value_or(zombie.up) != zombie.up;
  if (zombie.is_alive()) return zombie.activity == Activity::tumbling;
  const float rise = glm::dot(zombie.velocity, levels::direction_of(zombie.up));
  if (is_turned || std::abs(rise) > (is_in_flight_ ? 0.01F : thrown_speed)) {
    last_rise_ = is_turned ? 1 : rise;
    hanging_seconds_ = 0;
    return true;
  }
  // It may be still for a moment at the top of its arc, but not on the way down.
  hanging_seconds_ += seconds;
  return is_in_flight_ && last_rise_ > 0 && hanging_seconds_ < 0.25F;
}

void Spin::take_off(const Character& zombie) {
  Chance chance(zombie.position, zombie.id.bits());
  const Vec3 up = levels::direction_of(zombie.up);
  const Vec3 travel = levels::flattened(zombie.velocity, zombie.up);
  // Mostly it goes head over heels along its way.
  axis_ = levels::unit_or(glm::cross(up, travel) * 0.25F + chance.in_cube(1), zombie.forward);
  radians_per_metre_ = chance.between(0.25F, 0.75F);
  radians_per_second_ = 0;
  const bool is_bowled_over = hips_down_ == 0 && glm::length(travel) > 1;
  turn_left_ = is_bowled_over ? levels::angle_between(zombie.forward, -travel, zombie.up) : 0;
  lying_seconds_.reset();
}

void Spin::fly(const Character& zombie, float seconds) {
  const float wanted =
      std::min(radians_per_metre_ * glm::length(zombie.velocity), fastest_radians_per_second);
  radians_per_second_ += std::max(wanted - radians_per_second_, 0.0F) * easing(10, seconds);
  const float turn = turn_left_ * easing(6, seconds);
  turn_left_ -= turn;
  attitude_ = glm::normalize(glm::angleAxis(radians_per_second_ * seconds, axis_) *
                             glm::angleAxis(turn, levels::direction_of(zombie.up)) * attitude_);
}

// It lies whichever way round is nearest, so that it has the least to turn.
void Spin::land(const glm::quat& standing) {
  glm::quat landed = glm::inverse(standing) * attitude_;
  if (landed.w < 0) landed = -landed;
  yaw_ = 2 * std::atan2(landed.y, landed.w);
  tilt_ = glm::angleAxis(-yaw_, out_of_its_chest) * landed;
  landed_seconds_ = 0;
  lying_seconds_ = 0;
  last_rise_ = 0;
}

}  // namespace zombs::render::scene
