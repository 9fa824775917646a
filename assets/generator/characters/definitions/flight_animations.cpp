#include "assets/generator/characters/definitions/zombie_animations.hpp"

// The renderer spins a body in flight about its hips, so these clips keep them where a standing
// body has them. They lean half way back, because keyframes blend in straight lines: a blend with
// a body that stands or one that lies would otherwise shrink it.

namespace zombs::generator::characters {
namespace {

/// The arms wheel and the legs pedal.
Animation flailing() {
  const Pose reclined{.pelvis = {.bow = -42}, .jaw = 14};
  const Pose wide{
      .chest = {-8, 18, 8},
      .head = {-14, -20, 10},
      .left_arm = {.raise = 150, .spread = 44, .elbow = 24, .palm = 60, .droop = -20},
      .right_arm = {.raise = -14, .spread = 62, .elbow = 38, .droop = 20},
      .left_foot = {.ahead = 0.42, .lift = 0.12, .out = 0.22, .tip = 10, .splay = 20},
      .right_foot = {.ahead = 0.52, .lift = 0.72, .out = 0.12, .tip = -35, .splay = 14}};
  const Pose crossing{
      .chest = {14, 0, 0},
      .head = {10, 0, -8},
      .jaw = -14,
      .left_arm = {.raise = 50, .spread = 86, .elbow = 16, .palm = 40},
      .right_arm = {.raise = 84, .spread = 20, .elbow = 74, .palm = 60, .droop = 30},
      .left_foot = {.ahead = 0.2, .lift = 0.46, .out = 0.16, .tip = 25, .splay = 20},
      .right_foot = {.ahead = 0.72, .lift = 0.5, .out = 0.2, .tip = -40, .splay = 14}};
  return {.name = "tumble",
          .seconds = 0.7,
          .frames = 10,
          .keys = {{0, reclined + wide},
                   {0.25, reclined + crossing},
                   {0.5, reclined + mirrored(wide)},
                   {0.75, reclined + mirrored(crossing)}}};
}

/// A corpse's back arches, and its limbs trail.
Animation flung() {
  const Pose slack{.pelvis = {.bow = -50},
                   .chest = {-22, 6, 8},
                   .head = {-34, 20, -14},
                   .jaw = 10,
                   .left_arm = {.raise = 10, .spread = 104, .twist = -50, .elbow = 34, .droop = 30},
                   .right_arm = {.raise = -18, .spread = 56, .elbow = 18, .droop = 30},
                   .left_foot = {.ahead = 0.3, .lift = 0.24, .out = 0.2, .tip = 30, .splay = 24},
                   .right_foot = {.ahead = 0.58, .lift = 0.26, .out = 0.1, .tip = 0, .splay = 30}};
  const Pose flop{.chest = {12, -12, -12},
                  .head = {18, -36, 24},
                  .left_arm = {.raise = 20, .spread = -34, .elbow = 16},
                  .right_arm = {.raise = 24, .spread = 40, .elbow = 22},
                  .left_foot = {.ahead = 0.24, .lift = 0.06, .tip = -24},
                  .right_foot = {.ahead = -0.22, .out = 0.08, .tip = 24}};
  return {.name = "flung", .seconds = 1, .frames = 4, .keys = {{0, slack}, {0.5, slack + flop}}};
}

/// The back hits first, the limbs whip down after it, and it bounces once.
Animation landing() {
  const Pose limbs_up{.chest = {12, 0, 0},
                      .head = {30, -30, 0},
                      .left_arm = {.raise = 66, .spread = -20, .twist = 60},
                      .right_arm = {.raise = 74, .spread = 20, .twist = -50, .elbow = 20},
                      .left_foot = {.ahead = -0.16, .lift = 0.5},
                      .right_foot = {.ahead = -0.2, .lift = 0.34}};
  return {.name = "land",
          .seconds = 0.6,
          .frames = 9,
          .loops = false,
          .keys = {{0, on_its_back + limbs_up +
                           Pose{.shift = {0.06, 0.3, 0},
                                .pelvis = {.bow = 14},
                                .left_foot = {.lift = 0.1},
                                .right_foot = {.lift = 0.1}}},
                   {0.125, on_its_back + limbs_up},
                   {0.375, on_its_back + Pose{.shift = {0, 0.09, 0},
                                              .chest = {.bow = -8},
                                              .head = {-8, -20, 0},
                                              .left_foot = {.lift = 0.04}}},
                   {0.625, on_its_back + limbs_up * 0.22F},
                   {1, on_its_back}}};
}

/// It sits up with its head lolling, props itself on an arm, gets its feet under it, and uncurls.
Animation rising(const Pose& stand) {
  const Pose sitting{.shift = {-0.14, -0.82, 0},
                     .pelvis = {-34, 0, 0},
                     .chest = {16, -10, 8},
                     .head = {-26, 16, 20},
                     .jaw = 10,
                     .left_arm = {.raise = 52, .spread = 20, .elbow = 30, .palm = 50, .droop = 35},
                     .right_arm = {.raise = -46, .spread = 24, .elbow = 14, .droop = -40},
                     .left_foot = {.ahead = 0.46, .out = 0.08, .tip = -12, .splay = 14},
                     .right_foot = {.ahead = 0.68, .out = 0.08, .tip = -36, .splay = 40}};
  const Pose gathered{
      .shift = {-0.16, -0.72, 0.05},
      .pelvis = {6, -10, 6},
      .chest = {34, -12, 12},
      .head = {6, 10, 0},
      .left_arm = {.raise = 84, .spread = 14, .elbow = 26, .palm = 60, .droop = 25},
      .right_arm = {.raise = 26, .spread = 34, .elbow = 16, .palm = 80, .droop = -50},
      .left_foot = {.ahead = 0.16, .out = 0.06, .splay = 14},
      .right_foot = {.ahead = 0.14, .lift = 0.03, .out = 0.12, .splay = 34}};
  const Pose feet{.left_foot = stand.left_foot, .right_foot = stand.right_foot};
  const Arm pushing{.raise = 76, .spread = 16, .elbow = 14, .palm = 80, .droop = -30};
  const Pose squatting = feet + Pose{.shift = {-0.22, -0.46, 0},
                                     .pelvis = {.bow = 42},
                                     .chest = {.bow = 36},
                                     .head = {.bow = -16},
                                     .left_arm = pushing,
                                     .right_arm = pushing,
                                     .right_foot = {.tip = 24}};
  const Pose stooped =
      (stand + squatting) * 0.5F + Pose{.shift = {0.03, 0.12, 0}, .head = {.bow = 26}};
  return {.name = "rise",
          .seconds = 1.1,
          .frames = 15,
          .loops = false,
          .keys = {{0, on_its_back},
                   {0.24, sitting},
                   {0.43, gathered},
                   {0.62, squatting},
                   {0.81, stooped},
                   {1, stand}}};
}

}  // namespace

std::vector<Animation> flight_animations(const Pose& stand) {
  return {flailing(), flung(), landing(), rising(stand)};
}

}  // namespace zombs::generator::characters
