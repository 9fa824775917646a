#include "assets/generator/characters/definitions/catalogue.hpp"

// He moves as the player does, but behind a rifle.

namespace zombs::generator::characters {
namespace {

/// The rifle is level at his shoulder until he falls on his face, when it comes to lie by his head.
Pose armed(Pose pose) {
  const Pose ready{
      .chest = {.turn = -22}, .head = {.turn = 22}, .gun = {.shift = {0.31, -0.03, 0.13}}};
  const Hand flat{.elbow = {0, 1, 0.3}};
  const Pose dropped{.left_hand = flat,
                     .right_hand = flat,
                     .gun = {.shift = {0.42, -0.08, 0.14}, .turn = {0, 55, -80}}};
  const float fallen = ramp(15, 85, pose.pelvis.bow);
  const float free_turn = std::lerp(0.3F, 1.0F, fallen);
  pose.chest.turn *= free_turn;
  pose.head.turn *= free_turn;
  return pose + rifle_hold() + ready * (1 - fallen) + dropped * fallen;
}

void quicken_sprint(Animation& sprint) {
  sprint.seconds = 0.5;
  sprint.gait =
      even_gait(8, {.stays_for = 0.21, .lead = 0.38, .lift = 0.38, .heel_strike = 0, .toe_off = 52},
                {.bob = 0.022, .lowest_at = 0.1, .sway = 0.008, .twist = 8});
}

/// The swing becomes a jab with the muzzle.
void add_jab(Animation& melee) {
  for (PoseKey& key : melee.keys) {
    key.pose.gun.shift.x +=
        0.17F * stripe(key.phase - 0.35F, 0.15) - 0.05F * stripe(key.phase - 0.2F, 0.15);
  }
}

}  // namespace

std::vector<Animation> trooper_animations() {
  std::vector<Animation> animations = player_animations();
  for (Animation& animation : animations) {
    for (PoseKey& key : animation.keys) key.pose = armed(key.pose);
    if (animation.name == "sprint") quicken_sprint(animation);
    if (animation.name == "melee") add_jab(animation);
  }
  return animations;
}

}  // namespace zombs::generator::characters
