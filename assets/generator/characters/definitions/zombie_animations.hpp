#pragma once

#include <vector>

#include "assets/generator/characters/builder/animation.hpp"

// Clips for any zombie that goes upright. Each begins or ends in the pose that it is given.

namespace zombs::generator::characters {

/// Added to a pose that would have its feet together.
inline constexpr Pose one_foot_ahead{.left_foot = {.ahead = 0.1}, .right_foot = {.ahead = -0.12}};

/// Where a death or a fall ends, with the hips near where it stood.
inline constexpr Pose on_its_back{
    .shift = {-0.12, -0.83, 0},
    .pelvis = {-88, 0, 0},
    .chest = {-1, 6, 8},
    .head = {-14, 42, -8},
    .left_arm = {.raise = -10, .spread = 72, .twist = -86, .elbow = 55, .palm = 40},
    .right_arm = {.raise = -12, .spread = 24, .twist = 70, .elbow = 14, .palm = 20},
    .left_foot = {.ahead = 0.82, .out = 0.1, .tip = -58, .splay = 22},
    .right_foot = {.ahead = 0.77, .out = 0.06, .tip = -40, .splay = 48}};

/// It turns far to each side, cranes, and sniffs. `peering` is added throughout.
Animation searching(const Pose& stand, const Pose& peering);
/// It is held back from its prey, and leans in and claws at it with each hand in turn.
Animation straining(const Pose& reach);
/// Rears back with both claws overhead, hangs there, and brings them down at 0.6.
Animation clawing_blow(const Pose& stand);
Animation flinch(const Pose& stand);
/// The knees go, and it topples onto its back with its hips near where it stood.
Animation collapse(const Pose& stand);

/// `climb`, `reach` and `bear`, for a place in a pile.
std::vector<Animation> pile_animations();
/// `tumble`, `flung`, `land` and `rise`. The last ends in `stand`.
std::vector<Animation> flight_animations(const Pose& stand);
/// `lunge` and `bite`.
std::vector<Animation> grab_animations(const Pose& stand);

/// What tells one walker's movement from another's.
struct WalkerStyle {
  Pose slouch;                ///< Of its back and head.
  float right_arm_reach = 0;  ///< From 0, if it stalks with one arm out, to 1 for both.
  bool is_mirrored = false;   ///< Then it drags its left foot.
};

std::vector<Animation> walker_animations(const WalkerStyle& style);

}  // namespace zombs::generator::characters
