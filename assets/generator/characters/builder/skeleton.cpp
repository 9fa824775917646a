#include "assets/generator/characters/builder/skeleton.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <functional>

#include <glm/ext/matrix_transform.hpp>

namespace zombs::generator::characters {
namespace {

using PoseChannels = std::array<float, sizeof(Pose) / sizeof(float)>;

constexpr glm::vec3 forward_axis{1, 0, 0};
constexpr glm::vec3 up_axis{0, 1, 0};
constexpr glm::vec3 side_axis{0, 0, 1};

glm::mat4 moved(glm::vec3 offset) {
  return glm::translate(glm::mat4(1), offset);
}

glm::mat4 turned(glm::vec3 axis, float degrees) {
  return glm::rotate(glm::mat4(1), glm::radians(degrees), axis);
}

glm::mat4 turned(const Turn& turn) {
  return turned(up_axis, turn.turn) * turned(side_axis, -turn.bow) *
         turned(forward_axis, turn.tilt);
}

/// The upper arm, forearm and hand of a right arm.
std::array<glm::mat4, 3> pose_arm(const Skeleton& skeleton, const glm::mat4& chest,
                                  const Arm& arm) {
  // The shoulder goes some way with its arm: forwards at first, then up.
  const float raised = glm::radians(arm.raise);
  const glm::vec3 shrug(0.025F * std::sin(raised), 0.028F * (1 - std::cos(raised)), 0);
  const glm::mat4 upper = chest * moved(skeleton.shoulder + shrug) * turned(side_axis, arm.raise) *
                          turned(forward_axis, -arm.spread) * turned(up_axis, arm.twist);
  // The elbow and the wrist share the palm's turn, or the mesh would pinch at one of them.
  const glm::mat4 half_turn = turned(up_axis, arm.palm / 2);
  const glm::mat4 forearm =
      upper * moved(-up_axis * skeleton.upper_arm) * turned(side_axis, arm.elbow) * half_turn;
  const glm::mat4 hand = forearm * moved(-up_axis * skeleton.forearm) * half_turn *
                         turned(side_axis, arm.cock) * turned(forward_axis, arm.droop);
  return {upper, forearm, hand};
}

/// The space of a bone that runs from `joint` to `end` and bends about `hinge`.
glm::mat4 bone_between(glm::vec3 joint, glm::vec3 end, glm::vec3 hinge) {
  const glm::vec3 up = glm::normalize(joint - end);
  return {glm::vec4(glm::cross(up, hinge), 0), glm::vec4(up, 0), glm::vec4(hinge, 0),
          glm::vec4(joint, 1)};
}

/// Two bones from `root` towards `tip`, and where they end: short of it, if it is out of reach.
struct BentLimb {
  glm::mat4 upper;
  glm::mat4 lower;
  glm::vec4 tip;
};

/// `bulge` is 1 if the middle joint goes forwards, like a knee, and -1 if it goes back.
BentLimb bend_limb(glm::vec3 root, glm::vec3 tip, float upper, float lower, glm::vec3 sideways,
                   float bulge) {
  const glm::vec3 down = glm::normalize(tip - root);
  const float span = std::min(glm::distance(tip, root), 0.999F * (upper + lower));
  const glm::vec3 end = root + down * span;
  const glm::vec3 hinge = glm::normalize(sideways - down * glm::dot(sideways, down));
  const float along = (span * span + upper * upper - lower * lower) / (2 * span);
  const float bend = bulge * std::sqrt(std::max(upper * upper - along * along, 0.0F));
  const glm::vec3 middle = root + down * along + glm::cross(hinge, down) * bend;
  return {bone_between(root, middle, hinge), bone_between(middle, end, hinge), {end, 1}};
}

/// The upper arm, forearm and hand of a right arm, with the hand placed in `space`.
std::array<glm::mat4, 3> reach_arm(const Skeleton& skeleton, const glm::mat4& chest,
                                   const glm::mat4& space, const Hand& hand) {
  glm::mat4 palm = space * moved(hand.wrist) * turned(hand.turn) * turned(side_axis, 90);
  const glm::vec3 shoulder = chest * glm::vec4(skeleton.shoulder, 1);
  const glm::vec3 wrist = palm[3];
  const BentLimb arm = bend_limb(shoulder, wrist, skeleton.upper_arm, skeleton.forearm,
                                 glm::cross(hand.elbow, wrist - shoulder), -1);
  palm[3] = arm.tip;
  const glm::mat3 at_wrist = glm::transpose(glm::mat3(arm.lower)) * glm::mat3(palm);
  const float twist = std::atan2(at_wrist[2].x - at_wrist[0].z, at_wrist[0].x + at_wrist[2].z);
  return {arm.upper, arm.lower * turned(up_axis, glm::degrees(twist) / 2), palm};
}

/// The thigh, shin and foot of a right leg.
std::array<glm::mat4, 3> pose_leg(const Skeleton& skeleton, const glm::mat4& pelvis,
                                  const Foot& foot) {
  const glm::vec3 pivot = forward_axis * (foot.tip > 0 ? skeleton.toe : skeleton.heel);
  glm::mat4 sole = moved({foot.ahead, foot.lift, skeleton.hip.z + foot.out}) *
                   turned(up_axis, -foot.splay) * moved(pivot) * turned(side_axis, -foot.tip) *
                   moved(up_axis * skeleton.ankle_height - pivot);
  const glm::vec3 hip = pelvis * glm::vec4(skeleton.hip, 1);
  const glm::vec3 ankle = sole[3];
  const glm::vec3 sideways = foot.knee == glm::vec3(0) ? glm::vec3(pelvis[2] + sole[2])
                                                       : glm::cross(ankle - hip, foot.knee);
  const BentLimb leg = bend_limb(hip, ankle, skeleton.thigh, skeleton.shin, sideways, 1);
  sole[3] = leg.tip;
  return {leg.upper, leg.lower, sole};
}

}  // namespace

Pose operator+(const Pose& first, const Pose& second) {
  auto sum = std::bit_cast<PoseChannels>(first);
  std::ranges::transform(sum, std::bit_cast<PoseChannels>(second), sum.begin(), std::plus());
  return std::bit_cast<Pose>(sum);
}

Pose operator*(const Pose& pose, float factor) {
  auto product = std::bit_cast<PoseChannels>(pose);
  for (float& channel : product) channel *= factor;
  return std::bit_cast<Pose>(product);
}

Pose mirrored(Pose pose) {
  for (Turn* turn : {&pose.pelvis, &pose.chest, &pose.head, &pose.gun.turn}) {
    *turn = {turn->bow, -turn->turn, -turn->tilt};
  }
  for (glm::vec3* shift : {&pose.shift, &pose.gun.shift}) shift->z = -shift->z;
  std::swap(pose.left_arm, pose.right_arm);
  std::swap(pose.left_foot, pose.right_foot);
  std::swap(pose.left_hand, pose.right_hand);
  return pose;
}

glm::mat4 mirror_matrix() {
  return glm::scale(glm::mat4(1), {1, 1, -1});
}

BoneSpaces pose_bones(const Skeleton& skeleton, const Pose& pose) {
  const glm::mat4 pelvis =
      moved(pose.shift + up_axis * skeleton.pelvis_height) * turned(pose.pelvis);
  const glm::mat4 chest = pelvis * moved(skeleton.waist) * turned(pose.chest);
  const glm::mat4 head = chest * moved(skeleton.neck) * turned(pose.head) * moved(skeleton.skull);
  const glm::mat4 jaw = head * moved(jaw_hinge) * turned(side_axis, -pose.jaw) * moved(-jaw_hinge);
  const glm::vec3 between_shoulders = chest * glm::vec4(0, skeleton.shoulder.y, 0, 1);
  const glm::mat4 gun = moved(between_shoulders + pose.gun.shift) * turned(pose.gun.turn);
  const glm::mat4 hands_space = skeleton.arms == Arms::gripping ? gun : glm::mat4(1);
  BoneSpaces spaces{pelvis, chest, head, jaw, gun, gun * moved(up_axis * pose.gun.slide)};
  for (const Side side : {Side::right, Side::left}) {
    // The left limbs are the right limbs of the character's mirror image.
    const bool is_left = side == Side::left;
    const glm::mat4 flip = is_left ? mirror_matrix() : glm::mat4(1);
    const auto arm =
        skeleton.arms == Arms::swinging
            ? pose_arm(skeleton, flip * chest * flip, is_left ? pose.left_arm : pose.right_arm)
            : reach_arm(skeleton, flip * chest * flip, flip * hands_space * flip,
                        is_left ? pose.left_hand : pose.right_hand);
    const auto leg =
        pose_leg(skeleton, flip * pelvis * flip, is_left ? pose.left_foot : pose.right_foot);
    for (int link = 0; link < 3; ++link) {
      spaces[bone_index(Bone::upper_arm, side) + link] = flip * arm[link];
      spaces[bone_index(Bone::thigh, side) + link] = flip * leg[link];
    }
  }
  return spaces;
}

BoneSpaces sculpting_bones(Skeleton skeleton) {
  // A coarse mesh of a straight limb has no vertices at the joint, and folds into a web.
  const bool is_folded = skeleton.arms == Arms::planted;
  const Arm arm{.spread = 38, .elbow = is_folded ? 75.0F : 14.0F};
  const Foot foot =
      is_folded ? Foot{.ahead = -0.42, .lift = 0.16, .out = 0.1, .tip = 80} : Foot{.out = 0.06};
  skeleton.arms = Arms::swinging;
  return pose_bones(skeleton, {.left_arm = arm,
                               .right_arm = arm,
                               .left_foot = foot,
                               .right_foot = foot,
                               .gun = {.shift = {0.6, 0, 0}, .slide = 0.06}});
}

}  // namespace zombs::generator::characters
