#include "assets/generator/characters/definitions/wound_animations.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <utility>

// A zombie that has lost a leg lies along the floor with its head where a crawler's is, because
// shots look for it there.

namespace zombs::generator::characters {
namespace {

/// On its belly, propped on both hands, with its legs trailing and its face to the front.
Pose propped(const Skeleton& skeleton) {
  const Hand hand{.wrist = {0.34, 0.05, skeleton.shoulder.z + 0.11F},
                  .turn = {0, 6, -90},
                  .elbow = {-0.5, 0.25, 1}};
  return {
      .shift = {-0.3, 1.3F * skeleton.hip.z - skeleton.pelvis_height, 0},
      .pelvis = {.bow = 82},
      .chest = {.bow = -20},
      .head = {.bow = -62, .tilt = -8},
      .left_foot = {.ahead = -1.55, .lift = 0.04, .out = 0.1, .tip = 140, .knee = {0, -1, 0.5}},
      .right_foot = {.ahead = -1.55, .lift = 0.04, .out = 0.03, .tip = 140, .knee = {0, -1, 0.2}},
      .left_hand = hand,
      .right_hand = hand};
}

/// Added to `propped`: its chest is down, and its cheek is on the floor.
constexpr Pose flat_out{
    .pelvis = {.bow = 6},
    .chest = {20, 0, 6},
    .head = {54, 72, 8},
    .left_hand = {.wrist = {0.3, -0.01, -0.02}, .elbow = {0, -0.25, 0}},
    .right_hand = {.wrist = {-0.06, -0.01, 0.18}, .elbow = {-0.4, -0.25, -0.4}}};

Animation on_its_hands(Animation animation) {
  animation.arms = Arms::planted;
  return animation;
}

/// For the first half of its cycle a hand is planted and pulls. Then it is thrown forwards again.
Hand hauling_hand(float phase, float cycle_metres) {
  const float pull = cycle_metres / 2;
  if (phase <= 0.5F) return {.wrist = {0.42F * pull - phase * cycle_metres, 0, 0}};
  const float along = 2 * phase - 1;
  const float arc = std::sin(std::numbers::pi_v<float> * along * along);
  return {.wrist = {(ramp(0, 0.85, along) - 0.58F) * pull, 0.2F * arc, 0.05F * arc},
          .turn = {.bow = -35 * arc}};
}

Animation dragging(const Pose& prone) {
  Animation drag{.name = "drag", .seconds = 1, .frames = 14, .hauls_metres = 0.9};
  for (int frame = 0; frame < drag.frames; ++frame) {
    const float phase = static_cast<float>(frame) / drag.frames;
    const float angle = 2 * std::numbers::pi_v<float> * phase;
    const float left_leads = std::cos(angle + 0.4F);
    const float left_pulls = std::sin(angle);
    // It heaves ahead with each pull, and sags between them.
    const float heave = -std::cos(2 * angle);
    const Foot wake{.out = 0.07F * left_pulls};
    drag.keys.push_back(
        {phase, prone + Pose{.shift = {-0.035F * std::sin(2 * angle), 0, 0.02F * left_leads},
                             .pelvis = {.turn = 5 * left_leads},
                             .chest = {-5 * heave, -13 * left_pulls, 14 * left_leads},
                             .head = {4 * heave, 4 * left_pulls, -9 * left_leads},
                             .jaw = 9 * heave - 3,
                             .left_foot = wake,
                             .right_foot = {.out = -wake.out},
                             .left_hand = hauling_hand(phase, drag.hauls_metres),
                             .right_hand =
                                 hauling_hand(std::fmod(phase + 0.5F, 1.0F), drag.hauls_metres)}});
  }
  return drag;
}

Animation lying_in_wait(const Pose& prone) {
  const Pose groping{.chest = {2, 6, 6},
                     .head = {-4, 14, 12},
                     .jaw = -14,
                     .left_hand = {.wrist = {0.16, 0.1, -0.04}, .turn = {.bow = -25}}};
  return {
      .name = "drag_idle",
      .seconds = 2,
      .frames = 8,
      .keys = {
          {0, prone}, {0.25, prone + groping}, {0.5, prone}, {0.75, prone + mirrored(groping)}}};
}

/// It rears on one hand, and throws the other and its teeth at the shins, landing at 0.6.
Animation ankle_bite(const Pose& prone) {
  const Pose reared{.shift = {-0.04, 0.01, 0},
                    .pelvis = {.bow = -9},
                    .chest = {-13, -18, -6},
                    .head = {12, 8, 6},
                    .jaw = 16,
                    .left_hand = {.wrist = {-0.1, 0, -0.04}},
                    .right_hand = {.wrist = {-0.14, 0.68, 0.08}, .turn = {.bow = -60}}};
  const Pose bite{.shift = {0.26, 0.01, 0},
                  .chest = {4, 10, -8},
                  .head = {0, 0, 24},
                  .jaw = -18,
                  .left_foot = {.ahead = 0.26},
                  .right_foot = {.ahead = 0.26},
                  .left_hand = {.wrist = {-0.1, 0, -0.04}},
                  .right_hand = {.wrist = {0.56, 0.2, -0.16}, .turn = {15, 25, 0}}};
  return {.name = "drag_attack",
          .seconds = 0.9,
          .frames = 11,
          .loops = false,
          .keys = {{0, prone},
                   {0.3, prone + reared * 0.85F},
                   {0.47, prone + reared},
                   {0.6, prone + bite},
                   {0.78, prone + bite * 0.7F + Pose{.right_hand = {.wrist = {0, -0.13, 0}}}},
                   {1, prone}}};
}

constexpr Pose jolted{.shift = {-0.05, 0, 0.02},
                      .chest = {-12, 16, 10},
                      .head = {-6, 26, 18},
                      .jaw = 14,
                      .left_hand = {.wrist = {-0.04, 0.22, 0}, .turn = {.bow = 30}}};

Animation prone_pain(const Pose& prone) {
  return {.name = "drag_pain",
          .seconds = 0.4,
          .frames = 5,
          .loops = false,
          .keys = {{0, prone}, {0.25, prone + jolted}, {1, prone}}};
}

Animation prone_death(const Pose& prone) {
  const Pose spasm{
      .chest = {.bow = -7}, .head = {-10, -12, 0}, .left_hand = {.wrist = {0, 0.1, 0}}};
  return {.name = "drag_death",
          .seconds = 1,
          .frames = 11,
          .loops = false,
          .keys = {{0, prone},
                   {0.2, prone + jolted},
                   {0.5, prone + flat_out},
                   {0.7, prone + flat_out + spasm},
                   {1, prone + flat_out}}};
}

/// Its legs are swept from under it, and it lands on its face.
Animation legs_swept(const Skeleton& skeleton, const Pose& stand, const Pose& prone) {
  const float beside = skeleton.shoulder.z;
  const auto with_limbs = [&](Pose pose, const Hand& hand, const Foot& foot) {
    pose.left_hand = pose.right_hand = hand;
    pose.left_foot = pose.right_foot = foot;
    return pose;
  };
  const Pose start = with_limbs(
      stand,
      {.wrist = {0.42, 1.05, beside + 0.08F}, .turn = {20, 0, -60}, .elbow = {-1, -0.5, 0.5}},
      {.knee = {1, 0, 0}});
  const Pose pitching = with_limbs(
      {.shift = {-0.1, -0.3, 0},
       .pelvis = {34, 0, 6},
       .chest = {-6, 10, 0},
       .head = {.bow = -34},
       .jaw = 14},
      {.wrist = {0.6, 0.95, beside + 0.2F}, .turn = {-25, 0, -90}, .elbow = {-0.6, -0.4, 1}},
      {.ahead = -0.72, .lift = 0.06, .tip = 70, .knee = {1, -0.7, 0}});
  const Foot kicked{.ahead = 0.16, .lift = 0.22};
  return {
      .name = "drop",
      .seconds = 0.7,
      .frames = 11,
      .loops = false,
      .keys = {{0, start},
               {0.3, pitching},
               {0.55, prone + Pose{.chest = {.bow = 8}, .left_foot = kicked, .right_foot = kicked}},
               {0.7, prone + Pose{.pelvis = {.bow = 5}, .chest = {.bow = 15}, .head = {.bow = 18}}},
               {1, prone}}};
}

/// `recoil` is the pose at the moment of the hit, and `stagger` the one that it recovers from.
Animation flinch_from(std::string name, const Pose& stand, const Pose& recoil,
                      const Pose& stagger) {
  return {.name = std::move(name),
          .seconds = 0.5,
          .frames = 6,
          .loops = false,
          .keys = {{0, stand}, {0.2, stand + recoil}, {0.55, stand + stagger}, {1, stand}}};
}

std::vector<Animation> sided_flinches(const Pose& stand) {
  const Arm flung{.raise = -38, .spread = 24, .elbow = 20};
  const Pose arched{.shift = {0.13, -0.02, 0},
                    .pelvis = {.bow = 8},
                    .chest = {.bow = -16},
                    .head = {.bow = -24},
                    .jaw = 14,
                    .left_arm = flung,
                    .right_arm = flung,
                    .right_foot = {.tip = 20}};
  const Pose pitched{.shift = {0.14, -0.08, 0},
                     .pelvis = {.bow = 14},
                     .chest = {.bow = 16},
                     .head = {.bow = 14},
                     .left_arm = {.raise = 34, .spread = 10},
                     .right_arm = {.raise = 24, .spread = 14},
                     .left_foot = {.ahead = 0.16}};
  const Pose knocked_right{.shift = {0, -0.02, 0.08},
                           .pelvis = {.tilt = 6},
                           .chest = {-4, -18, 22},
                           .head = {0, -20, 20},
                           .jaw = 14,
                           .left_arm = {.spread = 36, .elbow = 36},
                           .right_arm = {.raise = 14, .spread = 8, .elbow = 30},
                           .left_foot = {.tip = 16}};
  const Pose sagging_right{.shift = {0, -0.06, 0.11},
                           .chest = {8, -8, 12},
                           .head = {10, 0, -8},
                           .left_arm = {.spread = 12, .elbow = 20},
                           .right_arm = {.spread = 26},
                           .right_foot = {.out = 0.12}};
  return {flinch_from("pain_back", stand, arched, pitched),
          flinch_from("pain_left", stand, knocked_right, sagging_right),
          flinch_from("pain_right", stand, mirrored(knocked_right), mirrored(sagging_right))};
}

}  // namespace

Character woundable(Character zombie) {
  zombie.has_regions = true;
  if (zombie.skeleton.arms == Arms::planted) return zombie;
  std::vector<Animation>& clips = zombie.animations;
  const Pose stand = pose_at(*std::ranges::find(clips, "pain", &Animation::name), 0);
  const Pose prone = propped(zombie.skeleton);
  for (const Animation& flinch : sided_flinches(stand)) clips.push_back(flinch);
  for (const Animation& clip :
       {legs_swept(zombie.skeleton, stand, prone), dragging(prone), lying_in_wait(prone),
        ankle_bite(prone), prone_pain(prone), prone_death(prone)}) {
    clips.push_back(on_its_hands(clip));
  }
  return zombie;
}

}  // namespace zombs::generator::characters
