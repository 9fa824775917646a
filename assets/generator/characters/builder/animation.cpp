#include "assets/generator/characters/builder/animation.hpp"

#include <cmath>
#include <numbers>

#include "assets/generator/modelling/noise.hpp"
#include "assets/generator/modelling/solid.hpp"

namespace zombs::generator::characters {
namespace {

constexpr float half_circle = std::numbers::pi_v<float>;

template <typename Value>
Value hermite(const Value& start, const Value& start_slope, const Value& end,
              const Value& end_slope, float along) {
  const float eased = ramp(0, 1, along);
  const float rest = 1 - along;
  return start * (1 - eased) + end * eased + start_slope * (along * rest * rest) +
         end_slope * (-along * along * rest);
}

/// Keys wrap round in a loop. Otherwise the first and the last repeat.
PoseKey key_at(const Animation& animation, int index) {
  const int count = static_cast<int>(animation.keys.size());
  if (!animation.loops) return animation.keys[std::clamp(index, 0, count - 1)];
  const int lap = (index + count) / count - 1;
  PoseKey key = animation.keys[index - lap * count];
  key.phase += lap;
  return key;
}

Pose slope_at(const Animation& animation, int index) {
  const bool is_an_end = index == 0 || index + 1 == std::ssize(animation.keys);
  if (!animation.loops && is_an_end) return {};
  const PoseKey before = key_at(animation, index - 1);
  const PoseKey after = key_at(animation, index + 1);
  return (after.pose + before.pose * -1) * (1 / (after.phase - before.phase));
}

Pose keyed_pose(const Animation& animation, float phase) {
  int index = 0;
  while (index + 1 < std::ssize(animation.keys) && animation.keys[index + 1].phase <= phase)
    ++index;
  const PoseKey start = key_at(animation, index);
  const PoseKey end = key_at(animation, index + 1);
  const float span = end.phase - start.phase;
  if (span == 0) return start.pose;
  return hermite(start.pose, slope_at(animation, index) * span, end.pose,
                 slope_at(animation, index + 1) * span, (phase - start.phase) / span);
}

Foot stepping_foot(const Step& step, float cycle_metres, float phase) {
  const float since_landing = std::fmod(phase - step.lands_at + 1, 1.0F);
  const float travel = cycle_metres * step.stays_for;
  const float front = travel * step.lead;
  if (since_landing < step.stays_for) {
    const float along = since_landing / step.stays_for;
    return {
        .ahead = front - travel * along,
        .tip = 2 * step.toe_off * ramp(0.5, 1.5, along) - step.heel_strike * ramp(0.25, 0, along)};
  }
  const float along = (since_landing - step.stays_for) / (1 - step.stays_for);
  // The foot trails after it leaves the ground, and has begun to draw back as it lands.
  const float ground_slope = travel - cycle_metres;
  const float arc = std::sin(half_circle * std::pow(along, 0.8F));
  const float flick = 150 * step.lift * arc;
  return {.ahead = hermite(front - travel, ground_slope * 0.6F, front, ground_slope * 0.5F, along),
          .lift = step.lift * arc,
          .tip = std::lerp(step.toe_off + flick, -step.heel_strike, ramp(0.1, 0.95, along))};
}

Hand stepping_hand(const Gait& gait, const Step& step, float cycle_metres, float phase) {
  if (!gait.on_all_fours) return {};
  constexpr float head_start = 0.1;
  const Foot paw = stepping_foot(step, cycle_metres, phase + head_start);
  return {.wrist = {paw.ahead, paw.lift, 0}, .turn = {.bow = paw.tip}};
}

Pose gait_pose(const Gait& gait, float cycle_metres, float phase) {
  const float angle = 2 * half_circle * phase;
  const float left_leads = std::cos(angle + 0.3F);
  const float left_bears = std::sin(angle);
  const float dip = std::cos(4 * half_circle * (phase - gait.lowest_at));
  const float twist = gait.twist * left_leads;
  const float hip_drop = 130 * gait.sway * left_bears;
  // A forearm lags its upper arm.
  const float lagging = std::cos(angle - 0.35F);
  return {
      .shift = {0, -gait.bob * dip, -gait.sway * left_bears},
      .pelvis = {.turn = -twist, .tilt = hip_drop},
      .chest = {.bow = 50 * gait.bob * dip, .turn = 2.1F * twist, .tilt = -1.3F * hip_drop},
      .head = {.bow = -40 * gait.bob * dip, .turn = -twist, .tilt = 0.3F * hip_drop},
      .left_arm = {.raise = -gait.left_swing * left_leads, .elbow = -gait.left_swing * lagging / 2},
      .right_arm = {.raise = gait.right_swing * left_leads,
                    .elbow = gait.right_swing * lagging / 2},
      .left_foot = stepping_foot(gait.left, cycle_metres, phase),
      .right_foot = stepping_foot(gait.right, cycle_metres, phase),
      .left_hand = stepping_hand(gait, gait.right, cycle_metres, phase),
      .right_hand = stepping_hand(gait, gait.left, cycle_metres, phase)};
}

/// Mostly slight, and now and then as much as a degree.
Pose twitch_in(int frame) {
  int channel = 0;
  const auto jerk = [&] { return std::pow(2 * cell_noise({frame, channel++, 0}) - 1, 3.0F); };
  return {.chest = {jerk() / 5, jerk() / 5, jerk() / 5},
          .head = {jerk() / 2, jerk(), jerk()},
          .jaw = jerk() / 2,
          .left_arm = {.spread = jerk() / 3, .elbow = jerk() / 2, .droop = 2 * jerk()},
          .right_arm = {.spread = jerk() / 3, .elbow = jerk() / 2, .droop = 2 * jerk()}};
}

}  // namespace

Gait even_gait(float metres_per_second, const Step& step, Gait sway) {
  sway.metres_per_second = metres_per_second;
  sway.left = step;
  sway.right = step;
  sway.right.lands_at = 0.5;
  return sway;
}

int frame_gaps(const Animation& animation) {
  return animation.loops ? animation.frames : animation.frames - 1;
}

float metres_per_cycle(const Animation& animation) {
  return animation.gait ? animation.gait->metres_per_second * animation.seconds
                        : animation.hauls_metres;
}

Pose pose_at(const Animation& animation, float phase) {
  const int frame = static_cast<int>(std::lround(phase * frame_gaps(animation)));
  Pose pose = keyed_pose(animation, phase) + twitch_in(frame) * animation.twitch;
  if (animation.gait) pose = pose + gait_pose(*animation.gait, metres_per_cycle(animation), phase);
  return animation.is_mirrored ? mirrored(pose) : pose;
}

}  // namespace zombs::generator::characters
