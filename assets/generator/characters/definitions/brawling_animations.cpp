#include "assets/generator/characters/definitions/catalogue.hpp"

namespace zombs::generator::characters {
namespace {

/// The rules push at once, so the arms are out within a tenth of a second.
Animation shoving() {
  const Pose stand = player_stand();
  const Arm tucked{.raise = 14, .spread = 16, .elbow = 92, .palm = 60, .droop = -30};
  const Pose out =
      stand + Pose{.shift = {0.14, -0.09, 0},
                   .pelvis = {.bow = 8},
                   .chest = {16, -12, 0},
                   .head = {-16, 12, 0},
                   .left_arm = {.raise = 108, .spread = 6, .elbow = -10, .palm = 80, .droop = -62},
                   .right_arm = {.raise = 84, .spread = 8, .twist = 50, .elbow = 34, .cock = 40},
                   .left_foot = {.ahead = 0.3},
                   .right_foot = {.ahead = -0.12, .tip = 30}};
  return {.name = "shove",
          .seconds = 0.5,
          .frames = 11,
          .loops = false,
          .keys = {{0, stand + Pose{.shift = {-0.04, -0.06, 0},
                                    .chest = {4, 12, 0},
                                    .left_arm = tucked,
                                    .right_arm = tucked}},
                   {0.2, out},
                   {0.45, out + Pose{.shift = {0.02, -0.01, 0}, .chest = {.bow = 4}}},
                   {1, stand}}};
}

/// It begins as a blow lands. He goes down with the body, a hand on its collar, to break its fall.
Animation taking_down() {
  const Pose stand = player_stand();
  const Pose stepped =
      stand + Pose{.left_foot = {.ahead = 0.26}, .right_foot = {.ahead = -0.1, .tip = 26}};
  const Pose struck = stepped + Pose{.shift = {0.1, -0.07, 0},
                                     .chest = {12, 10, 0},
                                     .head = {-8, -10, 0},
                                     .left_arm = {.raise = 88, .elbow = 10, .palm = 70},
                                     .right_arm = {.raise = 92, .twist = 20, .elbow = 6}};
  const Pose lowering = stepped + Pose{.shift = {-0.04, -0.34, 0},
                                       .pelvis = {.bow = 20},
                                       .chest = {26, -12, 0},
                                       .head = {-14, 12, 0},
                                       .left_arm = {.raise = 70, .elbow = 14, .palm = 70},
                                       .right_arm = {.raise = 10, .spread = 18, .elbow = 64},
                                       .right_foot = {.ahead = -0.1, .tip = 26}};
  return {.name = "takedown",
          .seconds = 1,
          .frames = 12,
          .loops = false,
          .keys = {{0, struck},
                   {0.45, lowering},
                   {0.66, lowering + Pose{.head = {-22, 26, 0}, .left_arm = {.raise = -14}}},
                   {1, stand}}};
}

/// He holds his side, hurries off the right leg, and dips when it takes his weight.
Animation limping() {
  Pose hurt = player_stand() + Pose{.shift = {0.02, -0.06, 0},
                                    .pelvis = {.bow = 7},
                                    .chest = {12, -4, 4},
                                    .head = {.bow = -14},
                                    .right_arm = {.raise = 12, .spread = 4, .elbow = 22}};
  hurt.left_arm = {.raise = 24, .spread = 8, .twist = 72, .elbow = 84, .droop = 20};
  hurt.left_foot = {.splay = 6};
  hurt.right_foot = {.out = 0.04, .splay = 24};
  return {.name = "limp",
          .seconds = 0.8,
          .frames = 16,
          .gait = Gait{.metres_per_second = 2,
                       .left = {.stays_for = 0.54, .lift = 0.12, .heel_strike = 10, .toe_off = 46},
                       .right = {.lands_at = 0.58,
                                 .stays_for = 0.36,
                                 .lead = 0.4,
                                 .lift = 0.03,
                                 .heel_strike = -6,
                                 .toe_off = 40},
                       .bob = 0.014,
                       .lowest_at = 0.15,
                       .sway = 0.025,
                       .twist = 6,
                       .right_swing = 20},
          .keys = {{0, hurt},
                   {0.35, hurt + Pose{.shift = {0, 0.025, 0}, .chest = {-4, 0, -6}}},
                   {0.75,
                    hurt + Pose{.shift = {0, -0.06, 0}, .chest = {9, 0, 10}, .head = {6, 0, -5}}}}};
}

/// Down on a knee and a hand, and up again.
Animation landing_hard() {
  const Pose down{.shift = {-0.1, -0.52, 0},
                  .pelvis = {30, -8, 0},
                  .chest = {36, -14, -8},
                  .head = {.bow = -12},
                  .left_arm = {.raise = 72, .spread = 8, .elbow = 8, .palm = 80, .droop = -55},
                  .right_arm = {.raise = -12, .spread = 54, .elbow = 24, .cock = -20},
                  .left_foot = {.ahead = -0.4, .out = 0.06, .tip = 62},
                  .right_foot = {.ahead = 0.2, .out = 0.14, .splay = 18}};
  return {.name = "slam",
          .seconds = 0.7,
          .frames = 11,
          .loops = false,
          .keys = {{0, (player_stand() + down) * 0.5F},
                   {0.12, down + Pose{.shift = {0, -0.03, 0}, .head = {.bow = 16}}},
                   {0.5, down + Pose{.shift = {0, 0.03, 0}, .head = {.bow = -34}}},
                   {1, player_stand()}}};
}

}  // namespace

std::vector<Animation> brawling_animations() {
  return {struggling(), shoving(), taking_down(), limping(), landing_hard()};
}

}  // namespace zombs::generator::characters
