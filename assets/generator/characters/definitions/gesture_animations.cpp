// What the living do in scenes. The left hand leads, since the hero's right one is seldom empty.

#include "assets/generator/characters/definitions/catalogue.hpp"

namespace zombs::generator::characters {
namespace {

Pose with_left_arm(Pose pose, const Arm& arm) {
  pose.left_arm = arm;
  return pose;
}

/// Nods, and an open hand that marks the stresses.
Animation talk_gesture(const Pose& stand) {
  const Pose open = with_left_arm(
      stand, {.raise = 12, .spread = 12, .twist = 8, .elbow = 78, .palm = -45, .droop = -8});
  const Pose stress{.chest = {.bow = 2.5},
                    .head = {.bow = 5},
                    .left_arm = {.raise = 5, .twist = -22, .elbow = -18, .palm = -20}};
  const Pose lift{
      .chest = {.bow = -1}, .head = {.bow = -3}, .left_arm = {.twist = 14, .elbow = 12}};
  return {.name = "talk",
          .seconds = 3,
          .frames = 20,
          .keys = {{0, open},
                   {0.12, open + lift},
                   {0.24, open + stress + Pose{.head = {.turn = 4}}},
                   {0.4, open + Pose{.head = {-1, 6, -4}}},
                   {0.55, open + lift + Pose{.head = {.tilt = -2}}},
                   {0.66, open + stress * 0.7F + Pose{.head = {.turn = -5}}},
                   {0.84, open + Pose{.head = {0, -3, 4}, .left_arm = {.elbow = -14}}}}};
}

/// Out to `extended`, where it stays for as long as the scene wants.
Animation held_gesture(const char* name, float seconds, const Pose& stand, const Pose& midway,
                       const Pose& extended) {
  return {.name = name,
          .seconds = seconds,
          .frames = 9,
          .loops = false,
          .keys = {{0, stand}, {0.45, midway}, {0.85, extended}, {1, extended}}};
}

Animation point_gesture(const Pose& stand) {
  const Pose turned = stand + Pose{.chest = {.turn = -12}, .head = {.turn = 12}};
  return held_gesture("point", 0.6, stand,
                      with_left_arm(turned, {.raise = 45, .spread = 14, .elbow = 75}),
                      with_left_arm(turned, {.raise = 90, .spread = 14, .elbow = 6, .palm = 50}));
}

/// To a switch, a handle or a shoulder, 0.7 m ahead at the height of the chest.
Animation reach_gesture(const Pose& stand) {
  const Pose lean{.shift = {0.05, -0.02, 0}, .chest = {8, -10, 0}, .head = {2, 10, 0}};
  return held_gesture(
      "reach", 0.8, stand,
      with_left_arm(stand + lean * 0.4F, {.raise = 28, .spread = 8, .elbow = 80, .palm = 30}),
      with_left_arm(stand + lean,
                    {.raise = 70, .spread = 8, .elbow = 26, .palm = 75, .droop = -20}));
}

/// Down on the right knee, with a hand out to what lies on the floor.
Animation kneel_gesture(const Pose& stand) {
  Pose down = with_left_arm(stand, {.raise = 52, .spread = 10, .elbow = 22, .palm = 70});
  down.shift = {-0.04, -0.44, 0};
  down.pelvis = {.bow = 8};
  down.chest = {.bow = 22};
  down.head = {.bow = 12};
  down.right_arm = {.raise = 24, .spread = 14, .twist = 10, .elbow = 62};
  down.left_foot = {.ahead = 0.34, .out = 0.04, .splay = 6};
  down.right_foot = {.ahead = -0.4, .out = 0.02, .tip = 70};
  const Pose stepping = (stand + down) * 0.5F + Pose{.shift = {0, 0.07, 0}};
  return held_gesture("kneel", 1, stand, stepping, down);
}

Animation wave_gesture(const Pose& stand) {
  const Pose raised =
      with_left_arm(stand + Pose{.chest = {.tilt = 4}, .head = {.bow = -3}},
                    {.raise = 100, .spread = 50, .twist = -10, .elbow = 70, .palm = 70});
  const Pose swing{.left_arm = {.twist = 24}};
  return {.name = "wave",
          .seconds = 0.7,
          .frames = 8,
          .keys = {{0, raised + swing}, {0.5, raised + swing * -1}}};
}

}  // namespace

std::vector<Animation> gesture_animations(const Pose& stand) {
  return {talk_gesture(stand), point_gesture(stand), reach_gesture(stand), kneel_gesture(stand),
          wave_gesture(stand)};
}

}  // namespace zombs::generator::characters
