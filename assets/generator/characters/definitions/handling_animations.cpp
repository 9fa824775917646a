#include "assets/generator/characters/definitions/catalogue.hpp"

// The camera looks over his right shoulder, so that hand holds the weapon, and the pipe changes
// sides.

namespace zombs::generator::characters {
namespace {

Animation left_handed_melee() {
  Animation melee = player_melee();
  melee.name = "left_melee";
  melee.is_mirrored = true;
  return melee;
}

/// With the forearm level, so that what he holds is upright and in view.
Animation carrying() {
  Pose ready = player_stand();
  ready.right_arm = {.raise = 10, .spread = 22, .twist = -22, .elbow = 82};
  return {
      .name = "carry",
      .seconds = 2.5,
      .frames = 8,
      .keys = {{0, ready},
               {0.5, ready + Pose{.chest = {.bow = -2}, .right_arm = {.raise = -3, .elbow = 2}}}}};
}

/// At arm's length, with his face turned from it and the other arm up against the blast.
Animation spraying() {
  Pose braced =
      player_stand() + Pose{.shift = {-0.02, -0.02, 0}, .chest = {-3, 18, -3}, .head = {8, -8, -8}};
  braced.right_arm = {.raise = 62, .spread = 22, .elbow = 28, .cock = -2};
  braced.left_arm = {.raise = 34, .spread = 16, .twist = 20, .elbow = 84, .cock = -10};
  return {.name = "spray", .seconds = 0.5, .frames = 8, .keys = {{0, braced}}, .twitch = 1.2};
}

Pose wound_up() {
  Pose pose = player_stand() + Pose{.shift = {-0.04, -0.02, 0},
                                    .pelvis = {.turn = -8},
                                    .chest = {-8, -26, -4},
                                    .head = {2, 32, 4}};
  pose.right_arm = {.raise = 43, .spread = 95, .twist = -77, .elbow = 92, .palm = 0, .cock = -45};
  pose.left_arm = {.raise = 66, .spread = 26, .elbow = 24, .cock = -10};
  return pose;
}

Animation winding_up() {
  return {.name = "wind_up",
          .seconds = 1.2,
          .frames = 6,
          .keys = {{0, wound_up()},
                   {0.5, wound_up() + Pose{.chest = {-1, -3, 0}, .right_arm = {.twist = -7}}}}};
}

/// What he throws is already on its way, so this is nearly all follow-through.
Animation throwing() {
  const Pose stand = player_stand();
  return {
      .name = "throw",
      .seconds = 0.55,
      .frames = 14,
      .loops = false,
      .keys = {
          {0, wound_up()},
          {0.11,
           stand + Pose{.chest = {-2, -8, -6},
                        .head = {0, 10, 2},
                        .left_arm = {.raise = 40, .elbow = 30},
                        .right_arm = {.raise = 125, .spread = 40, .twist = -10, .elbow = 66}}},
          {0.22, stand + Pose{.shift = {0.04, -0.03, 0},
                              .chest = {8, 14, -4},
                              .head = {-8, -14, 0},
                              .left_arm = {.raise = 10, .elbow = 50},
                              .right_arm = {.raise = 128, .spread = 12, .elbow = 4, .palm = 60}}},
          {0.5, stand + Pose{.shift = {0.06, -0.05, 0},
                             .chest = {18, 26, 2},
                             .head = {-16, -24, 0},
                             .left_arm = {.raise = -16, .elbow = 40},
                             .right_arm = {.raise = 58, .spread = -14, .twist = 30, .palm = 60}}},
          {1, stand}}};
}

}  // namespace

std::vector<Animation> handling_animations() {
  return {left_handed_melee(), carrying(), spraying(), winding_up(), throwing()};
}

}  // namespace zombs::generator::characters
