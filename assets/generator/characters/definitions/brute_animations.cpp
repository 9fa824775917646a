#include "assets/generator/characters/definitions/catalogue.hpp"
#include "assets/generator/characters/definitions/zombie_animations.hpp"

namespace zombs::generator::characters {
namespace {

constexpr Arm dead_weight{.raise = 24, .spread = 11, .twist = 14, .elbow = 20, .palm = 40};

/// Stooped under its own shoulders, with one ear forward. That brings its head down to where
/// shots look for it.
constexpr Pose stoop{.shift = {-0.11, -0.075, 0},
                     .pelvis = {.bow = 3},
                     .chest = {.bow = 24},
                     .head = {-33, 18, 20},
                     .left_arm = dead_weight,
                     .right_arm = dead_weight,
                     .left_foot = {.out = 0.04, .splay = 16},
                     .right_foot = {.out = 0.04, .splay = 16}};

constexpr Pose other_ear{.head = {0, -40, -40}};

Animation brute_idle(const Pose& stand) {
  const Arm lifted{.raise = -4, .spread = 2};
  const Pose breath{.shift = {0, 0.012, 0},
                    .chest = {.bow = -5},
                    .jaw = 10,
                    .left_arm = lifted,
                    .right_arm = lifted};
  return {.name = "idle",
          .seconds = 6,
          .frames = 24,
          .keys = {{0, stand},
                   {0.2, stand + breath},
                   {0.42, stand},
                   {0.5, stand + other_ear},
                   {0.7, stand + breath + other_ear},
                   {0.92, stand + other_ear}}};
}

/// All its weight comes down on each foot.
Animation trudge(std::string name, const Pose& posture, float swing) {
  return {
      .name = std::move(name),
      .seconds = 1.25,
      .frames = 20,
      .gait = even_gait(
          0.92, {.stays_for = 0.64, .lead = 0.45, .lift = 0.075, .heel_strike = 6, .toe_off = 30},
          {.bob = 0.026,
           .lowest_at = 0.1,
           .sway = 0.045,
           .twist = 6,
           .left_swing = swing,
           .right_swing = 14}),
      .keys = {{0, posture + Pose{.shift = {0.03, -0.02, 0}}}}};
}

/// Head down, like a bull.
Animation brute_charge() {
  const Arm pumping{.raise = 2, .spread = 4, .elbow = 48};
  const Pose charge = stoop + Pose{.shift = {0.11, -0.03, 0},
                                   .pelvis = {.bow = 10},
                                   .chest = {.bow = -7},
                                   .head = {-1, -20, -16},
                                   .jaw = 16,
                                   .left_arm = pumping,
                                   .right_arm = pumping,
                                   .left_foot = {.out = -0.02, .splay = -8},
                                   .right_foot = {.out = -0.02, .splay = -8}};
  return {.name = "run",
          .seconds = 0.8,
          .frames = 18,
          .gait = even_gait(
              2.6, {.stays_for = 0.39, .lead = 0.42, .lift = 0.16, .heel_strike = 8, .toe_off = 44},
              {.bob = 0.038,
               .lowest_at = 0.17,
               .sway = 0.035,
               .twist = 9,
               .left_swing = 34,
               .right_swing = 34}),
          .keys = {{0, charge}}};
}

/// It holds still with one ear out and a hand feeling the air, and then tries the other side.
Animation brute_listen(const Pose& stand) {
  Pose left =
      stand + Pose{.shift = {0, -0.03, -0.04},
                   .pelvis = {.turn = 8},
                   .chest = {-2, 16, -9},
                   .left_arm = {.raise = 52, .spread = 10, .elbow = 22, .palm = 45, .droop = -25}};
  left.head = {-40, -24, -26};
  Pose right = mirrored(left);
  right.left_foot = left.left_foot;
  right.right_foot = left.right_foot;
  const Pose feeling{.left_arm = {.raise = 8, .spread = 16, .droop = 20}};
  return {
      .name = "search",
      .seconds = 3,
      .frames = 24,
      .keys = {{0, left}, {0.34, left + feeling}, {0.5, right}, {0.84, right + mirrored(feeling)}}};
}

/// Both fists go up over its head, and come down like a hammer at 0.6.
Animation brute_smash(const Pose& stand) {
  const auto both = [&](Pose body, const Arm& arm) {
    body.left_arm = arm;
    body.right_arm = arm;
    return body + Pose{.left_foot = stand.left_foot, .right_foot = stand.right_foot};
  };
  const Pose raised = both({.shift = {-0.04, -0.02, 0},
                            .pelvis = {.bow = -4},
                            .chest = {.bow = -12},
                            .head = {.bow = -6},
                            .jaw = 22},
                           {.raise = 138, .spread = 14, .twist = 30, .elbow = 62});
  const Pose down = both({.shift = {0.17, -0.13, 0},
                          .pelvis = {.bow = 14},
                          .chest = {.bow = 20},
                          .head = {.bow = -28},
                          .jaw = 12,
                          .left_foot = {.ahead = 0.3},
                          .right_foot = {.tip = 20}},
                         {.raise = 106, .spread = -10, .twist = 20, .elbow = 12});
  const Arm spent{.raise = -52};
  return {.name = "attack",
          .seconds = 1.4,
          .frames = 21,
          .loops = false,
          .keys = {{0, stand},
                   {0.3, raised},
                   {0.49,
                    raised + Pose{.chest = {.bow = -7}, .left_foot = {.ahead = 0.08, .lift = 0.1}}},
                   {0.6, down},
                   {0.7, down + Pose{.shift = {0, -0.05, 0},
                                     .chest = {.bow = 12},
                                     .left_arm = spent,
                                     .right_arm = spent}},
                   {0.87, stand + Pose{.shift = {0.1, -0.04, 0},
                                       .chest = {.bow = 3},
                                       .left_foot = {.ahead = 0.14, .lift = 0.05}}},
                   {1, stand}}};
}

/// A back so thick holds the hips off the floor.
Animation brute_fall(const Pose& stand) {
  Animation fall = collapse(stand);
  fall.seconds = 1.5;
  for (PoseKey& key : fall.keys) {
    const float lying = ramp(0.4, 0.72, key.phase);
    key.pose.shift.y += 0.03F * lying;
    key.pose.head.bow -= 22 * lying;
  }
  return fall;
}

}  // namespace

std::vector<Animation> brute_animations() {
  const Pose stand = stoop + one_foot_ahead;
  const Arm groping{.raise = 56, .elbow = 14, .palm = 45, .droop = -25};
  return {brute_idle(stand),
          trudge("walk", stoop, 14),
          trudge("stalk", stoop + Pose{.left_arm = groping}, 4),
          brute_listen(stand),
          brute_charge(),
          straining(stand + Pose{.jaw = 14, .left_arm = groping, .right_arm = groping}),
          brute_smash(stand),
          flinch(stand),
          brute_fall(stand)};
}

}  // namespace zombs::generator::characters
