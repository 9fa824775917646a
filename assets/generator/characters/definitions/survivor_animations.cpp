#include "assets/generator/characters/definitions/catalogue.hpp"

namespace zombs::generator::characters {
namespace {

constexpr Arm loose{.raise = -2, .spread = 9, .twist = 10, .elbow = 18};
constexpr Pose upright{.shift = {0, -0.012, 0},
                       .chest = {.bow = 3},
                       .left_foot = {.splay = 5},
                       .right_foot = {.splay = 5}};

constexpr Pose on_one_leg{.shift = {0, 0.01, 0.025},
                          .pelvis = {.tilt = -3},
                          .chest = {.tilt = 4},
                          .left_foot = {.ahead = 0.07, .out = 0.03, .splay = 10},
                          .right_foot = {.ahead = -0.03}};

/// Breathing quickly, with a look over each shoulder.
Animation survivor_idle(const Pose& stand) {
  const Pose breath{.chest = {.bow = -2}, .head = {.bow = 1}};
  const Pose glance{.chest = {.turn = 7}, .head = {0, 36, -3}};
  return {.name = "idle",
          .seconds = 8,
          .frames = 32,
          .keys = {{0, stand},
                   {0.12, stand + breath},
                   {0.25, stand},
                   {0.32, stand + breath + glance},
                   {0.43, stand + glance},
                   {0.5, stand + Pose{.head = {.tilt = -5}}},
                   {0.62, stand + breath + Pose{.head = {5, 0, -6}}},
                   {0.75, stand},
                   {0.81, stand + breath + mirrored(glance)},
                   {0.91, stand + mirrored(glance)}}};
}

/// Down on the heels with the hands at the mouth, trembling, and now and then daring to look.
Animation survivor_cower() {
  const Arm shielding{
      .raise = 66, .spread = 4, .twist = 24, .elbow = 132, .palm = -25, .droop = 10};
  const Pose crouched{.shift = {-0.15, -0.55, 0},
                      .pelvis = {.bow = 14},
                      .chest = {.bow = 22},
                      .head = {.bow = -16},
                      .left_arm = shielding,
                      .right_arm = shielding,
                      .left_foot = {.ahead = 0.04, .out = 0.03, .tip = 8, .splay = 8},
                      .right_foot = {.ahead = -0.14, .out = 0.03, .tip = 38, .splay = 10}};
  const Arm lowered{.raise = -14, .elbow = -6};
  const Pose peering =
      crouched +
      Pose{.chest = {.bow = -8}, .head = {.bow = -12}, .left_arm = lowered, .right_arm = lowered};
  return {.name = "cower",
          .seconds = 4,
          .frames = 32,
          .keys = {{0, crouched},
                   {0.15, crouched + Pose{.chest = {.bow = 3}, .head = {.bow = 6}}},
                   {0.35, crouched},
                   {0.47, peering + Pose{.head = {.turn = 26}}},
                   {0.62, peering + Pose{.head = {.turn = 20}}},
                   {0.72, peering + Pose{.head = {.turn = -24}}},
                   {0.86, peering + Pose{.head = {.turn = -18}}}},
          .twitch = 1.6};
}

}  // namespace

std::vector<Animation> survivor_animations(const Pose& waiting) {
  const Pose stand = upright + waiting + on_one_leg;
  std::vector<Animation> animations{survivor_idle(stand), survivor_cower(), struggling()};
  std::ranges::move(strides(upright + Pose{.left_arm = loose, .right_arm = loose}),
                    std::back_inserter(animations));
  std::ranges::move(gesture_animations(stand), std::back_inserter(animations));
  return animations;
}

}  // namespace zombs::generator::characters
