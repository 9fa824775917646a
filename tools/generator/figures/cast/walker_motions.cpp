#include "tools/generator/figures/cast/cast.hpp"

namespace zombs::figures {
namespace {

/// Head on one side, the right foot turned in, and nothing in the arms but their weight.
constexpr Pose slouch{.shift = {-0.02, -0.025, 0},
                      .pelvis = {.bow = 4, .tilt = -3},
                      .chest = {.bow = 15, .turn = -5, .tilt = 9},
                      .head = {.bow = -14, .turn = 4, .tilt = -24},
                      .left_arm = {.raise = 24, .spread = 6, .elbow = 22, .palm = 45},
                      .right_arm = {.raise = 20, .spread = 14, .elbow = 10, .palm = 35},
                      .left_foot = {.out = 0.02, .splay = 8},
                      .right_foot = {.out = 0.04, .splay = -16}};

constexpr Pose walker_stand_feet{.left_foot = {.ahead = 0.1}, .right_foot = {.ahead = -0.12}};

Motion walker_idle() {
  const Pose stand = slouch + walker_stand_feet;
  return {.name = "idle",
          .seconds = 4,
          .frames = 16,
          .keys = {{0, stand},
                   {0.3, stand + Pose{.shift = {0.02, -0.005, 0.035},
                                      .chest = {5, 5, 2},
                                      .head = {18, -10, 8},
                                      .left_arm = {.raise = 5},
                                      .right_arm = {.raise = 7, .spread = 3}}},
                   {0.55, stand + Pose{.shift = {0.01, 0, 0.01},
                                       .chest = {2, 2, -3},
                                       .head = {14, -16, 26},
                                       .left_arm = {.elbow = 10, .droop = 15}}},
                   {0.75, stand + Pose{.shift = {-0.01, 0, -0.03},
                                       .chest = {-4, -4, -5},
                                       .head = {-8, 14, 4},
                                       .left_arm = {.raise = -5, .spread = 4},
                                       .right_arm = {.raise = -5, .spread = -4}}}}};
}

/// The left leg steps and the right is dragged after it, with one arm held out.
Motion walker_shamble() {
  const Pose reach = slouch + Pose{.shift = {0.02, -0.022, 0},
                                   .chest = {.turn = -5},
                                   .left_arm = {.raise = 66, .spread = 6, .palm = 35, .droop = 18}};
  return {
      .name = "walk",
      .seconds = 1.2,
      .frames = 20,
      .gait =
          Gait{.metres_per_second = 0.9,
               .left =
                   {.stays_for = 0.66, .lead = 0.45, .lift = 0.07, .heel_strike = 8, .toe_off = 32},
               .right = {.lands_at = 0.54,
                         .stays_for = 0.58,
                         .lead = 0.34,
                         .lift = 0.008,
                         .heel_strike = -8,
                         .toe_off = 48},
               .bob = 0.016,
               .lowest_at = 0.06,
               .sway = 0.035,
               .twist = 6,
               .left_swing = 4,
               .right_swing = 11},
      .keys = {
          {0, reach},
          {0.25, reach + Pose{.chest = {-2, 0, -5}, .head = {-3, 0, -3}, .left_arm = {.raise = 5}}},
          {0.68, reach + Pose{.shift = {0.015, -0.02, 0},
                              .chest = {6, 0, 5},
                              .head = {2, 0, 9},
                              .left_arm = {.raise = 2, .droop = 14},
                              .right_arm = {.raise = 6, .spread = 5}}}}};
}

/// Falling forwards, and always just catching itself.
Motion walker_chase() {
  const Pose lunge =
      slouch + Pose{.shift = {0.08, -0.06, 0},
                    .pelvis = {.bow = 10},
                    .chest = {.bow = 5},
                    .head = {.bow = -14, .tilt = 8},
                    .left_arm = {.raise = 86, .spread = 10, .elbow = 4, .palm = 35, .droop = -15},
                    .right_arm = {.raise = 68, .spread = -2, .elbow = 26, .palm = 40},
                    .right_foot = {.splay = 8}};
  return {
      .name = "run",
      .seconds = 0.72,
      .frames = 16,
      .gait = Gait{.metres_per_second = 2.5,
                   .left = {.stays_for = 0.44, .lift = 0.2, .heel_strike = 6, .toe_off = 45},
                   .right = {.lands_at = 0.54,
                             .stays_for = 0.38,
                             .lift = 0.1,
                             .heel_strike = -5,
                             .toe_off = 50},
                   .bob = 0.028,
                   .lowest_at = 0.19,
                   .sway = 0.03,
                   .twist = 8,
                   .left_swing = 10,
                   .right_swing = 22},
      .keys = {
          {0, lunge},
          {0.3, lunge + Pose{.chest = {-4, 0, -8}, .head = {0, 0, -6}}},
          {0.75, lunge + Pose{.shift = {0, -0.025, 0}, .chest = {7, 0, 5}, .head = {-2, 0, 12}}}}};
}

/// Rears back with both claws overhead, hangs there, and brings them down at 0.6.
Motion walker_attack() {
  const Pose stand = slouch + walker_stand_feet;
  const Pose reared{
      .shift = {-0.09, -0.03, 0.02},
      .pelvis = {-3, -10, 0},
      .chest = {-10, -18, -3},
      .head = {0, 22, -10},
      .left_arm = {.raise = 105, .spread = 36, .elbow = 50, .palm = 70, .droop = -20},
      .right_arm = {.raise = 140, .spread = 34, .elbow = 62, .palm = 70, .droop = -25},
      .left_foot = stand.left_foot,
      .right_foot = stand.right_foot};
  const Pose strike{.shift = {0.2, -0.11, 0},
                    .pelvis = {12, 8, 0},
                    .chest = {18, 16, 4},
                    .head = {-28, -16, -8},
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

Motion walker_pain() {
  const Pose stand = slouch + walker_stand_feet;
  return {.name = "pain",
          .seconds = 0.5,
          .frames = 11,
          .loops = false,
          .keys = {{0, stand},
                   {0.2, stand + Pose{.shift = {-0.07, -0.01, 0},
                                      .pelvis = {-6, 8, 0},
                                      .chest = {-24, 20, -10},
                                      .head = {-22, 25, 14},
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

/// The knees go, and it topples onto its back with its hips near where it stood.
Motion walker_death() {
  const Pose lying{.shift = {-0.12, -0.83, 0},
                   .pelvis = {-88, 0, 0},
                   .chest = {-1, 6, 8},
                   .head = {-14, 42, -8},
                   .left_arm = {.raise = -10, .spread = 72, .twist = -86, .elbow = 55, .palm = 40},
                   .right_arm = {.raise = -12, .spread = 24, .twist = 70, .elbow = 14, .palm = 20},
                   .left_foot = {.ahead = 0.82, .out = 0.1, .tip = -58, .splay = 22},
                   .right_foot = {.ahead = 0.77, .out = 0.06, .tip = -40, .splay = 48}};
  return {.name = "death",
          .seconds = 1.2,
          .frames = 21,
          .loops = false,
          .keys = {{0, slouch + walker_stand_feet},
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

}  // namespace

std::vector<Motion> walker_motions() {
  return {walker_idle(),   walker_shamble(), walker_chase(),
          walker_attack(), walker_pain(),    walker_death()};
}

}  // namespace zombs::figures
