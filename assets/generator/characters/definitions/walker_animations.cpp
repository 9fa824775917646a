#include "assets/generator/characters/definitions/zombie_animations.hpp"

// A walker's arms show its state: they hang while it is idle, one rises when it has heard
// something, and both reach when it hunts.

namespace zombs::generator::characters {
namespace {

/// The right foot turned in, and nothing in the arms but their weight.
Pose slumped(const WalkerStyle& style) {
  const float hanging = style.slouch.chest.bow;
  const float lopsided = style.slouch.chest.tilt / 2;
  return style.slouch +
         Pose{.shift = {-0.02, -0.025, 0},
              .pelvis = {.bow = 4},
              .left_arm = {.raise = hanging + 7, .spread = 11 - lopsided, .elbow = 20, .palm = 45},
              .right_arm = {.raise = hanging + 4, .spread = 11 + lopsided, .elbow = 10, .palm = 35},
              .left_foot = {.out = 0.02, .splay = 8},
              .right_foot = {.out = 0.04, .splay = -16}};
}

Animation walker_idle(const Pose& awake) {
  const Pose stand = awake + Pose{.head = {.bow = 14}, .jaw = -4};
  return {.name = "idle",
          .seconds = 4,
          .frames = 16,
          .keys = {{0, stand},
                   {0.3, stand + Pose{.shift = {0.02, -0.005, 0.035},
                                      .chest = {5, 5, 2},
                                      .head = {18, -10, 8},
                                      .jaw = -12,
                                      .left_arm = {.raise = 5},
                                      .right_arm = {.raise = 7, .spread = 3}}},
                   {0.55, stand + Pose{.shift = {0.01, 0, 0.01},
                                       .chest = {2, 2, -3},
                                       .head = {14, -16, 26},
                                       .left_arm = {.elbow = 10, .droop = 15}}},
                   {0.75, stand + Pose{.shift = {-0.01, 0, -0.03},
                                       .chest = {-4, -4, -5},
                                       .head = {-14, 14, 4},
                                       .jaw = 8,
                                       .left_arm = {.raise = -5, .spread = 4},
                                       .right_arm = {.raise = -5, .spread = -4}}}}};
}

/// The left leg steps and the right is dragged after it.
Animation shamble(std::string name, const Pose& posture, float swing) {
  const Pose bent = posture + Pose{.shift = {0.02, -0.022, 0}};
  return {.name = std::move(name),
          .seconds = 1.2,
          .frames = 18,
          .gait = Gait{.metres_per_second = 0.9,
                       .left = {.stays_for = 0.66,
                                .lead = 0.45,
                                .lift = 0.07,
                                .heel_strike = 8,
                                .toe_off = 32},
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
                       .left_swing = swing,
                       .right_swing = 11},
          .keys = {{0, bent},
                   {0.25, bent + Pose{.chest = {-2, 0, -5},
                                      .head = {-3, 0, -3},
                                      .jaw = -10,
                                      .left_arm = {.raise = 5}}},
                   {0.68, bent + Pose{.shift = {0.015, -0.02, 0},
                                      .chest = {6, 0, 5},
                                      .head = {2, 0, 9},
                                      .jaw = 5,
                                      .left_arm = {.raise = 2, .droop = 14},
                                      .right_arm = {.raise = 6, .spread = 5}}}}};
}

Pose stalking(const WalkerStyle& style) {
  const Pose other_arm{
      .right_arm = {.raise = 56, .spread = -6, .elbow = 14, .palm = 45, .droop = 25}};
  return slumped(style) + other_arm * style.right_arm_reach +
         Pose{.chest = {.turn = -5},
              .left_arm = {.raise = 66, .spread = 4, .palm = 35, .droop = 18}};
}

Pose reaching(const WalkerStyle& style) {
  return slumped(style) +
         Pose{.shift = {0.05, -0.03, 0},
              .pelvis = {.bow = 10},
              .chest = {.bow = 5},
              .head = {.bow = -16, .tilt = -style.slouch.head.tilt / 3},
              .jaw = 6,
              .left_arm = {.raise = 86, .spread = 8, .elbow = 4, .palm = 35, .droop = -15},
              .right_arm = {.raise = 72, .spread = -2, .elbow = 26, .palm = 40},
              .right_foot = {.splay = 8}};
}

/// Short steps in a crowd that barely moves, with its weight on those ahead.
Animation pressing(const Pose& reach) {
  Animation press = straining(reach);
  press.name = "press";
  press.seconds = 1;
  for (PoseKey& key : press.keys) key.pose.right_foot = reach.right_foot;
  press.gait = even_gait(
      0.45, {.stays_for = 0.68, .lead = 0.3, .lift = 0.04, .heel_strike = 0, .toe_off = 30},
      {.bob = 0.008, .lowest_at = 0.06, .sway = 0.03, .twist = 3});
  return press;
}

/// Falling forwards, and always just catching itself.
Animation walker_chase(const Pose& reach) {
  const Pose lunge = reach + Pose{.shift = {0.03, -0.03, 0}};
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
          {0.3, lunge + Pose{.chest = {-4, 0, -8}, .head = {0, 0, -6}, .jaw = -20}},
          {0.75, lunge + Pose{.shift = {0, -0.025, 0}, .chest = {7, 0, 5}, .head = {-2, 0, 12}}}}};
}

/// In a frenzy it forgets its limp, and flails.
Animation walker_frenzy() {
  const Arm flail{.raise = 58, .spread = 30, .elbow = 48, .palm = 60, .droop = -10};
  const Pose headlong{.shift = {0.08, -0.1, 0},
                      .pelvis = {.bow = 20},
                      .chest = {.bow = 16},
                      .head = {.bow = -40},
                      .jaw = 12,
                      .left_arm = flail,
                      .right_arm = flail};
  return {.name = "sprint",
          .seconds = 0.58,
          .frames = 16,
          .gait = even_gait(
              4.2, {.stays_for = 0.3, .lead = 0.38, .lift = 0.28, .heel_strike = 0, .toe_off = 50},
              {.bob = 0.03,
               .lowest_at = 0.13,
               .sway = 0.02,
               .twist = 11,
               .left_swing = 62,
               .right_swing = 50}),
          .keys = {{0, headlong + Pose{.head = {.tilt = -12}}},
                   {0.5, headlong + Pose{.chest = {.tilt = 6}, .head = {.tilt = 8}, .jaw = -14}}}};
}

}  // namespace

std::vector<Animation> walker_animations(const WalkerStyle& style) {
  const Pose stand = slumped(style) + one_foot_ahead;
  const Arm ready{.raise = 8, .spread = 12, .elbow = 55, .palm = 30, .droop = 30};
  std::vector<Animation> animations{walker_idle(stand),
                                    shamble("walk", slumped(style) + Pose{.head = {.bow = 20}}, 13),
                                    shamble("stalk", stalking(style), 4),
                                    searching(stand, {.left_arm = ready, .right_arm = ready}),
                                    walker_chase(reaching(style)),
                                    walker_frenzy(),
                                    straining(reaching(style) + one_foot_ahead),
                                    pressing(reaching(style)),
                                    clawing_blow(stand),
                                    flinch(stand),
                                    collapse(stand)};
  for (const std::vector<Animation>& more :
       {pile_animations(), flight_animations(stand), grab_animations(stand)}) {
    std::ranges::copy(more, std::back_inserter(animations));
  }
  for (Animation& animation : animations) animation.is_mirrored = style.is_mirrored;
  return animations;
}

}  // namespace zombs::generator::characters
