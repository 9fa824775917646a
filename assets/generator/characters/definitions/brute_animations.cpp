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

Animation brute_run() {
  const Arm pumping{.raise = 2, .spread = 4, .elbow = 48};
  const Pose lumber = stoop + Pose{.shift = {0.11, -0.03, 0},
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
          .keys = {{0, lumber}}};
}

/// Head down and left shoulder first, like a bull.
Pose ramming() {
  return {.shift = {0.04, -0.17, 0},
          .pelvis = {24, -8, 0},
          .chest = {28, -20, -4},
          .head = {-42, 22, 0},
          .jaw = 20,
          .left_arm = {.raise = 74, .spread = 22, .twist = 62, .elbow = 96},
          .right_arm = {.raise = 14, .spread = 24, .elbow = 66},
          .left_foot = {.out = 0.03, .splay = 8},
          .right_foot = {.out = 0.03, .splay = 8}};
}

/// The warning of a charge: it rears and roars with its arms wide, drops, and scrapes a foot back.
Animation brute_brace(const Pose& stand) {
  const Arm wide{.raise = 8, .spread = 74, .twist = -40, .elbow = 68};
  const Pose roaring{.shift = {-0.08, -0.04, 0},
                     .pelvis = {.bow = -4},
                     .chest = {.bow = -8},
                     .head = {.bow = -26},
                     .jaw = 26,
                     .left_arm = wide,
                     .right_arm = wide,
                     .left_foot = stand.left_foot,
                     .right_foot = stand.right_foot};
  const Pose set = ramming() + Pose{.shift = {-0.16, -0.06, 0}, .left_foot = {.ahead = 0.1}};
  return {
      .name = "brace",
      .seconds = 1,
      .frames = 15,
      .loops = false,
      .keys = {
          {0, stand},
          {0.22, roaring},
          {0.43, roaring + Pose{.chest = {.bow = -5}, .head = {.turn = 14}}},
          {0.64, set + Pose{.right_foot = {.ahead = 0.02, .lift = 0.1}}},
          {0.85, set + Pose{.shift = {-0.03, -0.04, 0}, .right_foot = {.ahead = -0.55, .tip = 42}}},
          {1, set + Pose{.shift = {0.14, 0, 0}, .right_foot = {.ahead = -0.5, .tip = 48}}}}};
}

Animation brute_charge() {
  return {.name = "charge",
          .seconds = 0.5,
          .frames = 16,
          .gait = even_gait(
              6, {.stays_for = 0.28, .lead = 0.34, .lift = 0.26, .heel_strike = 0, .toe_off = 50},
              {.bob = 0.04,
               .lowest_at = 0.12,
               .sway = 0.03,
               .twist = 6,
               .left_swing = 6,
               .right_swing = 46}),
          .keys = {{0, ramming()}}};
}

/// It rebounds, sags with a hand to its head, sways, and shakes itself awake.
Animation brute_stun(const Pose& stand) {
  const Arm flung{.raise = 44, .spread = 44, .elbow = 34};
  const Pose feet{.left_foot = stand.left_foot,
                  .right_foot = {.ahead = -0.38, .out = 0.1, .splay = 24}};
  const Pose rebound = feet + Pose{.shift = {-0.22, -0.08, 0},
                                   .pelvis = {.bow = -8},
                                   .chest = {-10, 10, 0},
                                   .head = {-34, 0, 12},
                                   .jaw = 22,
                                   .left_arm = flung,
                                   .right_arm = flung};
  const Pose sagging =
      feet + Pose{.shift = {-0.26, -0.27, 0},
                  .pelvis = {.bow = 16},
                  .chest = {.bow = 32},
                  .head = {.bow = 4},
                  .jaw = 14,
                  .left_arm = {.raise = 92, .spread = 26, .twist = 34, .elbow = 118},
                  .right_arm = {.raise = 46, .spread = 10, .elbow = 8}};
  const Pose sway{.shift = {0, 0, 0.08}, .chest = {0, 6, 12}, .head = {0, 0, 16}};
  const Pose waking = (sagging + stand) * 0.5F;
  return {.name = "stun",
          .seconds = 2,
          .frames = 21,
          .loops = false,
          .keys = {{0, ramming()},
                   {0.08, rebound},
                   {0.26, sagging + sway},
                   {0.48, sagging + mirrored(sway) + Pose{.shift = {0, -0.04, 0}}},
                   {0.68, sagging + sway * 0.6F},
                   {0.8, waking + Pose{.head = {.turn = 30}}},
                   {0.9, waking + Pose{.head = {.turn = -30}}},
                   {1, stand}}};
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
Animation thick_backed(Animation animation) {
  for (PoseKey& key : animation.keys) {
    const float lying = ramp(20, 88, -key.pose.pelvis.bow);
    key.pose.shift.y += 0.03F * lying;
    key.pose.head.bow -= 22 * lying;
  }
  return animation;
}

Animation brute_fall(const Pose& stand) {
  Animation fall = thick_backed(collapse(stand));
  fall.seconds = 1.5;
  return fall;
}

}  // namespace

std::vector<Animation> brute_animations() {
  const Pose stand = stoop + one_foot_ahead;
  const Arm groping{.raise = 56, .elbow = 14, .palm = 45, .droop = -25};
  std::vector<Animation> animations{
      brute_idle(stand),
      trudge("walk", stoop, 14),
      trudge("stalk", stoop + Pose{.left_arm = groping}, 4),
      brute_listen(stand),
      brute_run(),
      straining(stand + Pose{.jaw = 14, .left_arm = groping, .right_arm = groping}),
      brute_smash(stand),
      flinch(stand),
      brute_fall(stand),
      brute_brace(stand),
      brute_charge(),
      brute_stun(stand)};
  std::ranges::transform(flight_animations(stand), std::back_inserter(animations), thick_backed);
  return animations;
}

}  // namespace zombs::generator::characters
