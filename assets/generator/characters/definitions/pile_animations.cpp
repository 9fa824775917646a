#include "assets/generator/characters/definitions/zombie_animations.hpp"

// The layers of a pile are half a body high. So one that carries another is bent double, and one
// that climbs lifts its knees to the height of such a back.

namespace zombs::generator::characters {
namespace {

/// Hand over hand: it throws an arm up, hauls on it, and steps up with the opposite leg.
Animation climbing() {
  const Pose stretched{
      .shift = {-0.04, -0.06, 0.04},
      .pelvis = {10, -8, -9},
      .chest = {6, 14, -9},
      .head = {-46, -8, 12},
      .jaw = 12,
      .left_arm = {.raise = 58, .spread = 30, .elbow = 84, .palm = 80, .droop = 10},
      .right_arm = {.raise = 168, .spread = 14, .elbow = 12, .palm = 85, .droop = -18},
      .left_foot = {.ahead = 0.28, .lift = 0.52, .out = 0.14, .tip = 14, .splay = 26},
      .right_foot = {.ahead = -0.16, .out = 0.04, .tip = 46, .splay = 10}};
  const Pose hauling{
      .shift = {0.03, -0.13, -0.04},
      .pelvis = {20, 0, 0},
      .chest = {18, 0, 5},
      .head = {-44, 0, -4},
      .jaw = -16,
      .left_arm = {.raise = 104, .spread = 40, .elbow = 96, .palm = 70, .droop = 30},
      .right_arm = {.raise = 126, .spread = 26, .elbow = 58, .palm = 85, .droop = 48},
      .left_foot = {.ahead = 0.12, .lift = 0.24, .out = 0.1, .tip = 18, .splay = 20},
      .right_foot = {.ahead = -0.18, .lift = 0.26, .out = 0.1, .tip = 62, .splay = 18}};
  return {
      .name = "climb",
      .seconds = 1.1,
      .frames = 12,
      .keys = {
          {0, stretched}, {0.27, hauling}, {0.5, mirrored(stretched)}, {0.77, mirrored(hauling)}}};
}

/// It sinks, surges up onto its toes behind one hand, and clutches at the air.
Animation reaching_up() {
  const Pose feet{.left_foot = {.ahead = 0.14, .out = 0.07, .splay = 14},
                  .right_foot = {.ahead = -0.12, .out = 0.08, .splay = 14}};
  const Pose surging{
      .shift = {0.04, 0.035, 0.03},
      .pelvis = {2, 0, -5},
      .chest = {-8, 12, -12},
      .head = {-48, -8, 12},
      .jaw = 16,
      .left_arm = {.raise = 116, .spread = 30, .elbow = 58, .palm = 70, .droop = 30},
      .right_arm = {.raise = 160, .spread = 16, .elbow = 4, .palm = 70, .droop = -22},
      .left_foot = {.tip = 36},
      .right_foot = {.tip = 36}};
  const Pose clutching = surging + Pose{.shift = {0, -0.04, 0},
                                        .jaw = -30,
                                        .left_arm = {.raise = -14, .elbow = 14},
                                        .right_arm = {.raise = -12, .elbow = 22, .droop = 76},
                                        .left_foot = {.tip = -12},
                                        .right_foot = {.tip = -12}};
  const Pose sunk{.shift = {-0.05, -0.17, 0},
                  .pelvis = {.bow = 10},
                  .chest = {.bow = 2},
                  .head = {.bow = -50},
                  .left_arm = {.raise = 118, .spread = 26, .elbow = 72, .palm = 70},
                  .right_arm = {.raise = 108, .spread = 30, .elbow = 70, .palm = 70, .droop = 40}};
  return {.name = "reach",
          .seconds = 1.5,
          .frames = 14,
          .keys = {{0, feet + surging},
                   {0.14, feet + clutching},
                   {0.31, feet + sunk},
                   {0.5, feet + mirrored(surging)},
                   {0.64, feet + mirrored(clutching)},
                   {0.81, feet + mirrored(sunk)}}};
}

/// Bent double under the weight, it heaves, and paws at whatever is ahead.
Animation bearing() {
  const Pose bent{.shift = {-0.2, -0.22, 0},
                  .pelvis = {.bow = 48},
                  .chest = {.bow = 20},
                  .head = {.bow = -58},
                  .left_foot = {.ahead = 0.16, .out = 0.14, .splay = 22},
                  .right_foot = {.ahead = -0.42, .out = 0.12, .tip = 36, .splay = 14}};
  const Pose pawing{
      .shift = {0.05, 0.04, 0.03},
      .chest = {-10, 14, -10},
      .head = {0, -16, 14},
      .jaw = 12,
      .left_arm = {.raise = 72, .spread = 30, .elbow = 64, .palm = 80},
      .right_arm = {.raise = 158, .spread = 24, .elbow = 16, .palm = 85, .droop = -15}};
  const Pose sagging{
      .shift = {0, -0.05, 0},
      .chest = {.bow = 6},
      .jaw = -14,
      .left_arm = {.raise = 98, .spread = 38, .elbow = 84, .palm = 80},
      .right_arm = {.raise = 112, .spread = 30, .elbow = 46, .palm = 85, .droop = 45}};
  return {.name = "bear",
          .seconds = 1.7,
          .frames = 8,
          .keys = {{0, bent + pawing},
                   {0.25, bent + sagging},
                   {0.5, bent + mirrored(pawing)},
                   {0.75, bent + mirrored(sagging)}}};
}

}  // namespace

std::vector<Animation> pile_animations() {
  return {climbing(), reaching_up(), bearing()};
}

}  // namespace zombs::generator::characters
