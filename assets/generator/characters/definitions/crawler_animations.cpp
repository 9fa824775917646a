#include "assets/generator/characters/definitions/catalogue.hpp"

namespace zombs::generator::characters {
namespace {

/// The same for the limbs of both sides.
constexpr Pose all_fours(const Hand& hand, const Foot& foot) {
  return {.left_foot = foot, .right_foot = foot, .left_hand = hand, .right_hand = hand};
}

/// Slung low between its elbows and knees, with its head craned up and cocked.
Pose crouch() {
  return Pose{.shift = {-0.34, -0.705, 0},
              .pelvis = {.bow = 91},
              .chest = {.bow = -11},
              .head = {.bow = -76}} +
         all_fours({.wrist = {0.27, 0.05, 0.39}, .turn = {0, -12, -90}, .elbow = {-0.35, 1, 0.5}},
                   {.ahead = -0.42, .out = 0.32, .tip = 38, .splay = 62, .knee = {0.1, 1, 0.7}});
}

/// Flat on its belly with its cheek on the floor: the same whether it is dead or only waiting.
Pose sprawl() {
  return {
      .shift = {-0.3, -0.895, 0},
      .pelvis = {88, 0, 0},
      .chest = {0, 0, 9},
      .head = {-10, 74, 0},
      .left_foot = {.ahead = -0.72, .out = 0.1, .tip = 20, .splay = 110, .knee = {0.4, 0.1, 1}},
      .right_foot = {.ahead = -0.6, .out = 0.24, .tip = 20, .splay = 80, .knee = {1, 0.15, 0.7}},
      .left_hand = {.wrist = {0.5, 0.04, 0.2}, .turn = {0, 35, -90}, .elbow = {-0.3, 0, 1}},
      .right_hand = {.wrist = {0.28, 0.04, 0.52}, .turn = {0, -5, -90}, .elbow = {-1, 0.05, 0.4}}};
}

Animation crawler_idle() {
  // Only one hand moves, which shows that it is alive.
  const Pose twitch{.right_hand = {.wrist = {0, 0.004, 0}, .turn = {.bow = -9}}};
  return {.name = "idle",
          .seconds = 5,
          .frames = 10,
          .keys = {{0, sprawl()}, {0.7, sprawl()}, {0.8, sprawl() + twitch}, {0.9, sprawl()}}};
}

Animation crawler_creep() {
  return {.name = "walk",
          .seconds = 0.6,
          .frames = 16,
          .gait = even_gait(
              1.2, {.stays_for = 0.58, .lead = 0.45, .lift = 0.09, .heel_strike = 0, .toe_off = 0},
              {.bob = 0.008, .sway = 0.012, .twist = 3.5, .on_all_fours = true}),
          .keys = {{0, crouch() + Pose{.head = {.tilt = 6}}},
                   {0.6, crouch() + Pose{.head = {.bow = 4, .tilt = 18}}},
                   {0.7, crouch() + Pose{.head = {.tilt = -6}}}}};
}

Animation crawler_scuttle() {
  return {.name = "run",
          .seconds = 0.32,
          .frames = 16,
          .gait = even_gait(
              3.6, {.stays_for = 0.4, .lead = 0.45, .lift = 0.11, .heel_strike = 0, .toe_off = 0},
              {.bob = 0.014, .lowest_at = 0.15, .sway = 0.012, .twist = 3.5, .on_all_fours = true}),
          .keys = {{0, crouch() + Pose{.head = {.bow = -6}}}}};
}

/// Up on its fingers, tasting the air to each side.
Animation crawler_search() {
  const Pose craning =
      crouch() +
      Pose{.shift = {0, 0.03, 0}, .chest = {-8, 0, -14}, .head = {4, 8, -45}, .jaw = -18};
  return {.name = "search",
          .seconds = 1.8,
          .frames = 14,
          .keys = {{0, craning},
                   {0.35, craning + Pose{.jaw = 14}},
                   {0.5, mirrored(craning)},
                   {0.85, mirrored(craning) + Pose{.jaw = 14}}},
          .twitch = 7};
}

/// It gathers itself, then throws its teeth and both claws forwards, landing at 0.6.
Animation crawler_lunge() {
  const Pose gathered{.shift = {-0.1, -0.07, 0}, .chest = {.bow = 6}, .head = {.bow = -8}};
  const Pose rearing =
      Pose{.shift = {0, 0.02, 0},
           .pelvis = {.bow = -18},
           .chest = {.bow = -4},
           .head = {.bow = 12}} +
      all_fours({.wrist = {0.08, 0.45, 0.1}, .turn = {.bow = -50}, .elbow = {-0.4, -0.8, 0.4}}, {});
  const Pose striking =
      Pose{.shift = {0.2, 0.04, 0}, .pelvis = {.bow = -16}, .head = {.bow = 10}} +
      all_fours({.wrist = {0.5, 0.44, -0.19}, .turn = {-10, 30, 0}, .elbow = {0, -0.6, 0.5}},
                {.tip = 18});
  const Pose landing = Pose{.shift = {0.1, -0.04, 0}, .head = {.bow = 12}} +
                       all_fours({.wrist = {0.2, 0.02, -0.08}}, {});
  return {.name = "attack",
          .seconds = 0.7,
          .frames = 16,
          .loops = false,
          .keys = {{0, crouch()},
                   {0.25, crouch() + gathered},
                   {0.45, crouch() + rearing},
                   {0.6, crouch() + striking},
                   {0.8, crouch() + landing},
                   {1, crouch()}}};
}

Pose recoiling() {
  return crouch() + Pose{.shift = {-0.07, 0.01, 0.03},
                         .pelvis = {.bow = -8},
                         .chest = {-6, 14, 12},
                         .head = {-14, 25, 20},
                         .left_hand = {.wrist = {0.03, 0.2, -0.04}, .turn = {.bow = 35}}};
}

Animation crawler_pain() {
  return {.name = "pain",
          .seconds = 0.35,
          .frames = 8,
          .loops = false,
          .keys = {{0, crouch()}, {0.3, recoiling()}, {1, crouch()}}};
}

Animation crawler_death() {
  const Pose buckling = crouch() * 0.35F + sprawl() * 0.65F;
  const Pose spasm{.shift = {0, 0.03, 0},
                   .chest = {.bow = -12},
                   .head = {-20, -20, 0},
                   .left_foot = {.ahead = 0.1, .lift = 0.08},
                   .right_hand = {.wrist = {0, 0.14, -0.06}}};
  return {.name = "death",
          .seconds = 1.1,
          .frames = 18,
          .loops = false,
          .keys = {{0, crouch()},
                   {0.15, recoiling()},
                   {0.38, buckling},
                   {0.52, sprawl()},
                   {0.68, sprawl() + spasm},
                   {0.85, sprawl()},
                   {1, sprawl()}}};
}

Animation crawler_fall() {
  const Pose spread =
      crouch() + Pose{.head = {.bow = 22}} +
      all_fours({.wrist = {0.1, 0.2, 0.14}, .turn = {15, -25, 0}, .elbow = {-0.3, 0, 0}},
                {.ahead = -0.12, .lift = 0.1, .out = 0.12, .splay = 35});
  const Pose flail{.chest = {.turn = 6},
                   .left_foot = {.ahead = -0.05, .lift = -0.05},
                   .right_foot = {.ahead = 0.05, .lift = 0.05},
                   .left_hand = {.wrist = {0.05, 0.06, 0}},
                   .right_hand = {.wrist = {-0.05, -0.06, 0}}};
  return {.name = "fall",
          .seconds = 0.4,
          .frames = 8,
          .keys = {{0, spread + flail}, {0.5, spread + flail * -1}}};
}

}  // namespace

std::vector<Animation> crawler_animations() {
  return {crawler_idle(), crawler_creep(), crawler_scuttle(), crawler_lunge(),
          crawler_pain(), crawler_death(), crawler_fall(),    crawler_search()};
}

}  // namespace zombs::generator::characters
