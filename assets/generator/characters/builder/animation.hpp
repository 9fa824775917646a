#pragma once

#include <optional>
#include <string>
#include <vector>

#include "assets/generator/characters/builder/skeleton.hpp"

namespace zombs::generator::characters {

/// What one foot does in a cycle. Times are fractions of the cycle.
struct Step {
  float lands_at = 0;
  float stays_for = 0.6;
  float lead = 0.42;       ///< The part of its time on the ground that it spends ahead of the hips.
  float lift = 0.05;       ///< Metres.
  float heel_strike = 15;  ///< Degrees.
  float toe_off = 40;
};

/// Stepping that keeps each planted foot still on the ground, and the sway that goes with it.
struct Gait {
  float metres_per_second = 0;
  Step left;
  Step right;
  float bob = 0;         ///< Metres up and down.
  float lowest_at = 0;   ///< And again half a cycle later.
  float sway = 0;        ///< Metres towards the planted foot.
  float twist = 0;       ///< Degrees: the hips go with the legs and the shoulders against them.
  float left_swing = 0;  ///< Degrees of each arm.
  float right_swing = 0;
  bool on_all_fours = false;  ///< Each hand steps just before the opposite foot.
};

/// `sway` with both feet taking the same step, half a cycle apart.
Gait even_gait(float metres_per_second, const Step& step, Gait sway);

struct PoseKey {
  float phase = 0;
  Pose pose;
};

/// A clip: a smooth curve through its keys, with a gait added if it has one.
struct Animation {
  std::string name;
  float seconds = 1;
  int frames = 12;
  bool loops = true;
  std::optional<Gait> gait;
  std::vector<PoseKey> keys;  ///< From phase 0; to 1 unless it loops.
  float twitch = 0;  ///< Degrees, at the most, by which the upper body jerks in any one frame.
  bool is_mirrored = false;
  float hauls_metres = 0;    ///< The ground that a cycle covers, if its keys and no gait move it.
  std::optional<Arms> arms;  ///< In place of the skeleton's.
};

/// The number of intervals between frames. A looping clip has one more, from its last frame to its
/// first.
int frame_gaps(const Animation& animation);

float metres_per_cycle(const Animation& animation);

Pose pose_at(const Animation& animation, float phase);

}  // namespace zombs::generator::characters
