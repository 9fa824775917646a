#include "assets/generator/characters/definitions/zombie_animations.hpp"

namespace zombs::generator::characters {

Animation searching(const Pose& stand, const Pose& peering) {
  const Pose left = stand + peering +
                    Pose{.shift = {0.02, -0.03, -0.05},
                         .pelvis = {.turn = 14},
                         .chest = {2, 28, -7},
                         .head = {-6, 34, 8}};
  const Pose right = stand + peering +
                     Pose{.shift = {0.02, -0.03, 0.05},
                          .pelvis = {.turn = -14},
                          .chest = {2, -28, 7},
                          .head = {-6, -38, 14}};
  const Pose sniff{.chest = {.bow = -7}, .head = {.bow = -18}, .jaw = -12};
  const Pose crane{.shift = {0, -0.03, 0}, .chest = {9, 0, 0}, .head = {.bow = -8}, .jaw = 6};
  return {.name = "search",
          .seconds = 2.6,
          .frames = 24,
          .keys = {{0, left},
                   {0.14, left + crane},
                   {0.33, left + sniff},
                   {0.5, right},
                   {0.64, right + sniff},
                   {0.83, right + crane}}};
}

Animation straining(const Pose& reach) {
  const Pose leaning = reach + Pose{.shift = {0.04, -0.02, 0}, .right_foot = {.ahead = -0.08}};
  const Pose thrust{.shift = {0.07, 0.01, 0.03},
                    .chest = {1, 16, -7},
                    .head = {-8, -14, 9},
                    .jaw = 8,
                    .left_arm = {.raise = -26, .spread = 8, .elbow = 52, .droop = 30},
                    .right_arm = {.raise = 36, .elbow = -4, .droop = -25}};
  const Pose rake{.shift = {-0.02, -0.04, 0.02},
                  .chest = {7, 4, 3},
                  .jaw = -18,
                  .left_arm = {.raise = 14, .spread = 10, .elbow = 48},
                  .right_arm = {.raise = -8, .elbow = 16, .droop = 45}};
  const Pose heel_up{.right_foot = {.tip = 34}};
  return {.name = "strain",
          .seconds = 1.2,
          .frames = 12,
          .keys = {{0, leaning + thrust + heel_up},
                   {0.25, leaning + rake},
                   {0.5, leaning + mirrored(thrust) + heel_up},
                   {0.75, leaning + mirrored(rake)}}};
}

Animation clawing_blow(const Pose& stand) {
  const Pose reared{
      .shift = {-0.09, -0.03, 0.02},
      .pelvis = {-3, -10, 0},
      .chest = {-10, -18, -3},
      .head = {0, 22, -10},
      .jaw = 14,
      .left_arm = {.raise = 105, .spread = 36, .elbow = 50, .palm = 70, .droop = -20},
      .right_arm = {.raise = 140, .spread = 34, .elbow = 62, .palm = 70, .droop = -25},
      .left_foot = stand.left_foot,
      .right_foot = stand.right_foot};
  const Pose strike{.shift = {0.2, -0.11, 0},
                    .pelvis = {12, 8, 0},
                    .chest = {18, 16, 4},
                    .head = {-28, -16, -8},
                    .jaw = -14,
                    .left_arm = {.raise = 96, .spread = -4, .elbow = 30, .palm = 70, .droop = 10},
                    .right_arm = {.raise = 112, .spread = 10, .elbow = 8, .palm = 80, .droop = 15},
                    .left_foot = {.ahead = 0.42, .out = 0.02, .splay = 8},
                    .right_foot = stand.right_foot};
  return {.name = "attack",
          .seconds = 1,
          .frames = 21,
          .loops = false,
          .keys = {{0, stand},
                   {0.28, reared},
                   {0.47, reared + Pose{.chest = {-4, -5, 0},
                                        .right_arm = {.raise = 10},
                                        .left_foot = {.ahead = 0.05, .lift = 0.08}}},
                   {0.6, strike + Pose{.right_foot = {.tip = 22}}},
                   {0.72, strike + Pose{.shift = {0.02, -0.02, 0},
                                        .chest = {12, 8, 0},
                                        .left_arm = {.raise = -45},
                                        .right_arm = {.raise = -50, .spread = -16, .elbow = 14},
                                        .right_foot = {.tip = 26}}},
                   {0.87, stand + Pose{.shift = {0.09, -0.04, 0},
                                       .chest = {12, 10, 0},
                                       .right_arm = {.raise = 16},
                                       .left_foot = {.ahead = 0.15, .lift = 0.05}}},
                   {1, stand}}};
}

Animation flinch(const Pose& stand) {
  return {.name = "pain",
          .seconds = 0.5,
          .frames = 11,
          .loops = false,
          .keys = {{0, stand},
                   {0.2, stand + Pose{.shift = {-0.07, -0.01, 0},
                                      .pelvis = {-6, 8, 0},
                                      .chest = {-24, 20, -10},
                                      .head = {-22, 25, 14},
                                      .jaw = 14,
                                      .left_arm = {.raise = 14, .spread = 26, .elbow = 40},
                                      .right_arm = {.raise = 30, .spread = 12, .elbow = 36},
                                      .left_foot = {.tip = -14}}},
                   {0.55, stand + Pose{.shift = {-0.1, -0.05, 0},
                                       .chest = {-4, 12, -4},
                                       .head = {14, 8, 10},
                                       .left_arm = {.spread = 14, .elbow = 24},
                                       .right_arm = {.raise = 16, .elbow = 26}}},
                   {1, stand}}};
}

Animation collapse(const Pose& stand) {
  const Pose lying = on_its_back;
  return {.name = "death",
          .seconds = 1.2,
          .frames = 21,
          .loops = false,
          .keys = {{0, stand},
                   {0.15,
                    {.shift = {0, -0.04, 0},
                     .pelvis = {-6, 6, 0},
                     .chest = {-14, 12, 0},
                     .head = {-32, 10, -10},
                     .left_arm = {.raise = 40, .spread = 30, .elbow = 50},
                     .right_arm = {.raise = 50, .spread = 22, .elbow = 35},
                     .left_foot = {.ahead = 0.16, .lift = 0.04},
                     .right_foot = {.ahead = -0.08, .out = 0.04}}},
                   {0.4,
                    {.shift = {-0.04, -0.3, 0.02},
                     .pelvis = {-20, 8, 4},
                     .chest = {10, 8, 8},
                     .head = {8, 0, -20},
                     .left_arm = {.raise = 45, .spread = 34, .elbow = 35},
                     .right_arm = {.raise = 35, .spread = 25, .elbow = 22},
                     .left_foot = {.ahead = 0.38, .out = 0.04, .tip = -10},
                     .right_foot = {.ahead = 0.12, .out = 0.04, .splay = 10}}},
                   {0.6,
                    {.shift = {-0.1, -0.76, 0},
                     .pelvis = {-58, 0, 0},
                     .chest = {14, 4, 6},
                     .head = {22, 8, -10},
                     .left_arm = {.raise = 50, .spread = 50, .twist = -30, .elbow = 40},
                     .right_arm = {.raise = 45, .spread = 28, .elbow = 25},
                     .left_foot = {.ahead = 0.62, .lift = 0.04, .out = 0.08, .tip = -35},
                     .right_foot = {.ahead = 0.48, .out = 0.05, .tip = -15, .splay = 25}}},
                   {0.72, lying + Pose{.head = {0, -25, 0},
                                       .left_arm = {.raise = 20},
                                       .right_arm = {.raise = 24},
                                       .left_foot = {.ahead = -0.03, .lift = 0.12},
                                       .right_foot = {.ahead = -0.06, .lift = 0.05}}},
                   {0.84, lying + Pose{.chest = {5, 0, 0}, .head = {10, -12, 0}}},
                   {1, lying}}};
}

}  // namespace zombs::generator::characters
