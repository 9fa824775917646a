#include "assets/generator/characters/definitions/catalogue.hpp"

namespace zombs::generator::characters {
namespace {

Animation walking(const Pose& posture) {
  return {
      .name = "walk",
      .seconds = 0.98,
      .frames = 20,
      .gait = even_gait(
          1.4, {.stays_for = 0.58, .lead = 0.43, .lift = 0.045, .heel_strike = 18, .toe_off = 48},
          {.bob = 0.018,
           .lowest_at = 0.02,
           .sway = 0.018,
           .twist = 5,
           .left_swing = 17,
           .right_swing = 13}),
      .keys = {{0, posture + Pose{.shift = {0, -0.012, 0}, .pelvis = {.bow = 2}}}}};
}

Animation running(const Pose& posture) {
  const Pose lean{.shift = {0.02, -0.04, 0},
                  .pelvis = {.bow = 6},
                  .chest = {.bow = 3},
                  .head = {.bow = -8},
                  .left_arm = {.raise = -8, .spread = 3, .twist = 6, .elbow = 58},
                  .right_arm = {.raise = -10, .spread = 4, .elbow = 56},
                  .left_foot = {.out = -0.015},
                  .right_foot = {.out = -0.015}};
  return {
      .name = "run",
      .seconds = 0.7,
      .frames = 20,
      .gait = even_gait(
          3.2, {.stays_for = 0.34, .lead = 0.36, .lift = 0.21, .heel_strike = 10, .toe_off = 48},
          {.bob = 0.028,
           .lowest_at = 0.15,
           .sway = 0.014,
           .twist = 8,
           .left_swing = 30,
           .right_swing = 24}),
      .keys = {{0, posture + lean}}};
}

Animation sprinting(const Pose& posture) {
  const Pose lean{.shift = {0.05, -0.055, 0},
                  .pelvis = {.bow = 11},
                  .chest = {.bow = 6},
                  .head = {.bow = -16},
                  .left_arm = {.raise = 0, .spread = 3, .twist = 4, .elbow = 66},
                  .right_arm = {.raise = -2, .spread = 5, .elbow = 56},
                  .left_foot = {.out = -0.02},
                  .right_foot = {.out = -0.02}};
  return {.name = "sprint",
          .seconds = 0.6,
          .frames = 20,
          .gait = even_gait(
              5, {.stays_for = 0.27, .lead = 0.36, .lift = 0.33, .heel_strike = 0, .toe_off = 52},
              {.bob = 0.028,
               .lowest_at = 0.12,
               .sway = 0.01,
               .twist = 10,
               .left_swing = 48,
               .right_swing = 40}),
          .keys = {{0, posture + lean}}};
}

}  // namespace

std::vector<Animation> strides(const Pose& posture) {
  return {walking(posture), running(posture), sprinting(posture)};
}

}  // namespace zombs::generator::characters
