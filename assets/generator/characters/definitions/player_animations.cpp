#include "assets/generator/characters/definitions/catalogue.hpp"

namespace zombs::generator::characters {
namespace {

/// Wary, with the pipe hanging from his right hand.
constexpr Pose player_carriage{
    .shift = {0, -0.012, 0},
    .chest = {.bow = 4},
    .head = {.bow = -1},
    .left_arm = {.raise = -2, .spread = 11, .twist = 12, .elbow = 20, .cock = -8},
    .right_arm = {.raise = -4, .spread = 12, .twist = 2, .elbow = 18, .cock = -26},
    .left_foot = {.splay = 6},
    .right_foot = {.splay = 6}};

Animation player_idle() {
  const Pose stand = player_stand();
  const Pose breath{.chest = {.bow = -2},
                    .head = {.bow = 1.5},
                    .left_arm = {.raise = -2, .spread = 1.5},
                    .right_arm = {.raise = -2, .spread = 1.5}};
  return {.name = "idle",
          .seconds = 5,
          .frames = 20,
          .keys = {{0, stand},
                   {0.25, stand + breath + Pose{.shift = {0, 0, 0.012}, .head = {.turn = 13}}},
                   {0.5, stand + Pose{.shift = {0, 0, 0.006}, .head = {.turn = 2}}},
                   {0.75, stand + breath + Pose{.shift = {0, 0, -0.008}, .head = {.turn = -11}}}}};
}

Pose airborne() {
  return player_carriage +
         Pose{.chest = {.bow = 4},
              .left_arm = {.raise = 14, .spread = 30, .elbow = 30},
              .right_arm = {.raise = 8, .spread = 28, .elbow = 26},
              .left_foot = {.ahead = 0.16, .lift = 0.13, .out = 0.03, .tip = 12},
              .right_foot = {.ahead = -0.14, .lift = 0.08, .out = 0.03, .tip = 35}};
}

/// Starts as the feet leave the ground, and ends where the fall begins.
Animation player_jump() {
  return {
      .name = "jump",
      .seconds = 0.4,
      .frames = 7,
      .loops = false,
      .keys = {{0, player_carriage + Pose{.shift = {0, -0.04, 0},
                                          .chest = {.bow = 10},
                                          .left_arm = {.raise = -15},
                                          .right_arm = {.raise = -15},
                                          .left_foot = {.tip = 20},
                                          .right_foot = {.ahead = -0.08, .tip = 30}}},
               {0.55, airborne() + Pose{.left_arm = {.raise = -30, .spread = -12, .elbow = 20},
                                        .right_arm = {.raise = 25, .spread = -10, .elbow = 25},
                                        .left_foot = {.ahead = 0.04, .lift = 0.2},
                                        .right_foot = {.ahead = -0.12, .lift = 0.14, .tip = 25}}},
               {1, airborne()}}};
}

Animation player_fall() {
  return {.name = "fall",
          .seconds = 0.8,
          .frames = 8,
          .keys = {{0, airborne()},
                   {0.5, airborne() + Pose{.head = {.bow = 8},
                                           .left_arm = {.raise = -8, .spread = 12},
                                           .right_arm = {.raise = 12, .spread = 10},
                                           .left_foot = {.ahead = -0.1, .lift = -0.05},
                                           .right_foot = {.ahead = 0.1, .lift = 0.04}}}}};
}

Animation player_pain() {
  const Pose stand = player_stand();
  return {.name = "pain",
          .seconds = 0.4,
          .frames = 9,
          .loops = false,
          .keys = {
              {0, stand},
              {0.25, stand + Pose{.shift = {-0.05, -0.03, 0},
                                  .chest = {-10, -16, 6},
                                  .head = {-8, -22, 8},
                                  .left_arm = {.raise = 55, .spread = 10, .twist = 35, .elbow = 85},
                                  .right_arm = {.spread = 16, .elbow = 25}}},
              {0.6, stand + Pose{.shift = {-0.04, -0.05, 0},
                                 .chest = {14, -8, 3},
                                 .head = {12, -8, 0},
                                 .left_arm = {.raise = 30, .twist = 35, .elbow = 70},
                                 .right_arm = {.raise = 10, .spread = 8, .elbow = 15}}},
              {1, stand}}};
}

/// To his knees, then onto his face: away from the camera, which stays behind him.
Animation player_death() {
  const Foot kneeling{.ahead = -0.36, .out = 0.04, .tip = 82};
  const Pose lying{
      .shift = {0.4, -0.81, 0},
      .pelvis = {86, 0, 0},
      .chest = {3, 0, -5},
      .head = {-6, 68, 0},
      .left_arm = {.raise = 165, .spread = 58, .twist = 88, .elbow = 70},
      .right_arm = {.raise = 9, .spread = 26, .twist = -30, .elbow = 10, .palm = -62, .cock = -10},
      .left_foot = {.ahead = -0.7, .out = 0.12, .tip = 140},
      .right_foot = {.ahead = -0.74, .out = 0.04, .tip = 145}};
  return {
      .name = "death",
      .seconds = 1.4,
      .frames = 22,
      .loops = false,
      .keys = {{0, player_stand()},
               {0.14, player_stand() + Pose{.shift = {-0.02, -0.05, 0},
                                            .chest = {-14, 8, 0},
                                            .head = {-24, 0, 6},
                                            .left_arm = {.raise = 25, .spread = 14, .elbow = 50},
                                            .right_arm = {.spread = 18, .elbow = 20}}},
               {0.4, player_carriage + Pose{.shift = {0.06, -0.44, 0},
                                            .pelvis = {4, 0, 0},
                                            .chest = {10, 4, 4},
                                            .head = {18, 0, 8},
                                            .left_arm = {.raise = 15},
                                            .right_arm = {.raise = 15, .elbow = 25},
                                            .left_foot = kneeling,
                                            .right_foot = kneeling}},
               {0.58, player_carriage +
                          Pose{.shift = {0.16, -0.47, 0},
                               .pelvis = {26, 0, 0},
                               .chest = {14, 4, 0},
                               .head = {16, 15, 4},
                               .left_arm = {.raise = 60, .spread = 20, .twist = 20, .elbow = 25},
                               .right_arm = {.raise = 30, .spread = 14, .twist = -20, .elbow = 25},
                               .left_foot = kneeling,
                               .right_foot = kneeling}},
               {0.8, lying + Pose{.head = {-8, -10, 0},
                                  .left_foot = {.ahead = 0.04, .lift = 0.08},
                                  .right_foot = {.ahead = 0.02, .lift = 0.04}}},
               {0.9, lying + Pose{.shift = {0, 0.012, 0}, .chest = {-4, 0, 0}}},
               {1, lying}}};
}

/// The right arm straight ahead and level, with the shoulders turned behind it.
Animation player_aim() {
  Pose aim =
      player_stand() + Pose{.chest = {.turn = 14}, .head = {2, -14, 4}, .left_arm = {.elbow = 14}};
  aim.right_arm = {.raise = 82, .spread = 16, .elbow = 14, .cock = -2};
  return {
      .name = "aim",
      .seconds = 2,
      .frames = 6,
      .keys = {{0, aim}, {0.5, aim + Pose{.chest = {.bow = -1}, .right_arm = {.raise = -0.6}}}}};
}

}  // namespace

Pose player_stand() {
  return player_carriage + Pose{.left_foot = {.ahead = 0.06, .out = 0.04, .splay = 2},
                                .right_foot = {.ahead = -0.06, .out = 0.05, .splay = 10}};
}

Animation player_melee() {
  const Pose stand = player_stand();
  return {
      .name = "melee",
      .seconds = 0.5,
      .frames = 21,
      .loops = false,
      .keys = {
          {0, stand + Pose{.right_arm = {.raise = 30, .spread = 10, .elbow = 40}}},
          {0.2,
           stand + Pose{.shift = {-0.03, -0.01, 0},
                        .pelvis = {.turn = -6},
                        .chest = {-9, -28, -5},
                        .head = {4, 28, 4},
                        .left_arm = {.raise = 45, .elbow = 40},
                        .right_arm =
                            {.raise = 128, .spread = 34, .twist = -10, .elbow = 66, .cock = 30}}},
          {0.35,
           stand +
               Pose{
                   .shift = {0.05, -0.04, 0},
                   .pelvis = {.turn = 5},
                   .chest = {12, 16, 3},
                   .head = {-8, -18, 0},
                   .left_arm = {.raise = -5, .spread = 8, .elbow = 50},
                   .right_arm = {.raise = 88, .spread = 2, .twist = 20, .elbow = -4, .cock = -12}}},
          {0.55,
           stand + Pose{.shift = {0.06, -0.055, 0},
                        .pelvis = {.turn = 8},
                        .chest = {20, 30, 4},
                        .head = {-12, -28, 0},
                        .left_arm = {.raise = -18, .spread = 12, .elbow = 40},
                        .right_arm =
                            {.raise = 48, .spread = -20, .twist = 50, .elbow = 4, .cock = -10}}},
          {1, stand}}};
}

std::vector<Animation> player_animations() {
  std::vector<Animation> animations{player_idle(),  player_jump(),  player_fall(), player_pain(),
                                    player_death(), player_melee(), player_aim()};
  std::ranges::move(strides(player_carriage), std::back_inserter(animations));
  return animations;
}

}  // namespace zombs::generator::characters
