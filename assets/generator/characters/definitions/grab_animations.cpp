#include "assets/generator/characters/definitions/catalogue.hpp"
#include "assets/generator/characters/definitions/zombie_animations.hpp"

// Both sides of a grab, which are made for bodies that stand about 0.7 m apart.

namespace zombs::generator::characters {
namespace {

/// With its hands on its victim's shoulders.
Pose gripping() {
  const Arm grip{.raise = 66, .spread = 34, .twist = 24, .elbow = 62, .palm = 50, .droop = 35};
  return {.shift = {-0.04, -0.07, 0},
          .pelvis = {.bow = 8},
          .chest = {.bow = 8},
          .head = {.bow = -14},
          .left_arm = grip,
          .right_arm = grip,
          .left_foot = {.ahead = 0.14, .out = 0.08, .splay = 12},
          .right_foot = {.ahead = -0.38, .out = 0.08, .tip = 24, .splay = 8}};
}

/// It crouches with its arms wide, which no other attack does, and dives at 0.4. Its arms close
/// at 0.65. The rest is seen only if they close on nothing.
Animation lunging(const Pose& stand) {
  const Arm wide{.raise = 34, .spread = 70, .twist = -10, .elbow = 44, .palm = 30, .droop = -20};
  const Pose coiled{.shift = {-0.18, -0.25, 0},
                    .pelvis = {.bow = 22},
                    .chest = {.bow = 14},
                    .head = {.bow = -42},
                    .jaw = 16,
                    .left_arm = wide,
                    .right_arm = wide,
                    .left_foot = stand.left_foot,
                    .right_foot = {.ahead = -0.3, .out = 0.06, .tip = 24}};
  const Arm thrown{.raise = 128, .spread = 24, .elbow = 12, .palm = 50, .droop = -20};
  const Pose diving{.shift = {0.08, -0.06, 0},
                    .pelvis = {.bow = 30},
                    .chest = {.bow = 8},
                    .head = {.bow = -42},
                    .jaw = 18,
                    .left_arm = thrown,
                    .right_arm = thrown,
                    .left_foot = {.ahead = 0.26, .lift = 0.26, .out = 0.04, .tip = 20},
                    .right_foot = {.ahead = -0.56, .lift = 0.12, .out = 0.05, .tip = 70}};
  const Arm drawn_back{.raise = -18, .spread = 6};
  const Arm closing{.raise = 24, .spread = -30, .elbow = -22};
  const Pose caught = gripping() + Pose{.shift = {0.06, -0.1, 0},
                                        .chest = {.bow = 16},
                                        .left_arm = closing,
                                        .right_arm = closing,
                                        .left_foot = {.ahead = 0.2}};
  const Arm emptied{.raise = -22, .spread = -26, .elbow = -30};
  const Pose overbalanced = caught + Pose{.shift = {0, -0.12, 0},
                                          .pelvis = {.bow = 20},
                                          .chest = {14, 10, 8},
                                          .head = {.bow = 10},
                                          .left_arm = emptied,
                                          .right_arm = emptied,
                                          .right_foot = {.ahead = 0.2, .lift = 0.1}};
  return {.name = "lunge",
          .seconds = 1.1,
          .frames = 21,
          .loops = false,
          .keys = {{0, stand},
                   {0.2, coiled},
                   {0.4, coiled + Pose{.shift = {-0.04, -0.06, 0},
                                       .left_arm = drawn_back,
                                       .right_arm = drawn_back}},
                   {0.5, diving},
                   {0.65, caught},
                   {0.8, overbalanced},
                   {1, stand}}};
}

/// It rears with its jaws wide, drives its teeth in, and worries at the flesh.
Animation biting() {
  const Arm straighter{.raise = -4, .elbow = -30};
  const Pose reared = gripping() + Pose{.shift = {-0.04, 0.02, 0},
                                        .chest = {-16, 0, -4},
                                        .head = {-16, 0, -8},
                                        .jaw = 18,
                                        .left_arm = straighter,
                                        .right_arm = straighter};
  const Arm pulling{.raise = -8, .spread = 16, .elbow = 36};
  const Pose sunk_in = gripping() + Pose{.shift = {0.1, -0.02, 0.03},
                                         .chest = {14, -6, 10},
                                         .head = {2, 18, 26},
                                         .jaw = -20,
                                         .left_arm = pulling,
                                         .right_arm = pulling,
                                         .right_foot = {.tip = 14}};
  return {.name = "bite",
          .seconds = 0.9,
          .frames = 12,
          .keys = {{0, gripping()},
                   {0.25, reared},
                   {0.42, sunk_in},
                   {0.58, sunk_in + Pose{.chest = {.turn = 9}, .head = {0, -26, -18}}},
                   {0.75, sunk_in + Pose{.chest = {.turn = -5}, .head = {-8, 14, 8}}}}};
}

}  // namespace

std::vector<Animation> grab_animations(const Pose& stand) {
  return {lunging(stand), biting()};
}

// Braced on the back foot with the face turned away, giving ground and then heaving it back.
Animation struggling() {
  const Pose braced{
      .shift = {-0.1, -0.11, 0},
      .pelvis = {.bow = -2},
      .chest = {.bow = -8},
      .left_arm = {.raise = 64, .spread = 24, .twist = 44, .elbow = 84, .palm = 70, .droop = -25},
      .right_arm = {.raise = 16, .spread = 30, .twist = 12, .elbow = 78, .cock = -24},
      .left_foot = {.ahead = 0.16, .out = 0.09, .splay = 10},
      .right_foot = {.ahead = -0.36, .out = 0.11, .tip = 16, .splay = 28}};
  const Pose giving{.shift = {-0.05, -0.04, 0.04},
                    .pelvis = {.turn = -8},
                    .chest = {-12, -16, 10},
                    .head = {-8, -38, 14},
                    .left_arm = {.elbow = 24},
                    .right_arm = {.raise = -16, .elbow = 14}};
  const Pose heaving{.shift = {0.07, 0, -0.02},
                     .chest = {16, 6, -3},
                     .head = {10, 0, 0},
                     .left_arm = {.raise = 16, .twist = -16, .elbow = -42},
                     .right_arm = {.raise = 36, .elbow = -34}};
  const Pose wrenching{.shift = {-0.02, -0.03, -0.06},
                       .pelvis = {.turn = 10},
                       .chest = {-4, 24, -12},
                       .head = {-4, 30, -10},
                       .left_arm = {.raise = -18, .elbow = 18},
                       .right_arm = {.raise = 26, .spread = 14}};
  return {.name = "held",
          .seconds = 0.9,
          .frames = 10,
          .keys = {{0, braced + heaving}, {0.4, braced + giving}, {0.7, braced + wrenching}},
          .twitch = 4};
}

}  // namespace zombs::generator::characters
