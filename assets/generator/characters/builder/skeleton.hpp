#pragma once

#include <array>

#include <glm/mat4x4.hpp>
#include <glm/vec3.hpp>

// Each bone has a space of its own, with its joint at the origin. When a character stands straight
// with its arms hanging, all of them have +X forward and +Y up, and a limb runs down -Y. In a
// limb's space +Z is outward, so that the left side mirrors the right; in the trunk's it is to the
// right.

namespace zombs::generator::characters {

/// `gun` is what both hands hold, with its barrel along +X, and `slide` rises out of it.
/// The jaw's space is the head's, until a pose opens it.
enum class Bone {
  pelvis,
  chest,
  head,
  jaw,
  gun,
  slide,
  upper_arm,
  forearm,
  hand,
  thigh,
  shin,
  foot
};
enum class Side { right, left };

inline constexpr int bone_count = 18;

/// In the head's space.
inline constexpr glm::vec3 jaw_hinge{-0.005, -0.03, 0};

constexpr bool is_limb(Bone bone) {
  return bone >= Bone::upper_arm;
}

constexpr int bone_index(Bone bone, Side side = Side::right) {
  constexpr int bones_per_side = 6;
  return static_cast<int>(bone) + (is_limb(bone) && side == Side::left ? bones_per_side : 0);
}

/// What decides where the arms go.
enum class Arms {
  swinging,  ///< A pose's `Arm` angles.
  planted,   ///< Its `Hand`s, in the model's space.
  gripping,  ///< Its `Hand`s, in the gun's space.
};

/// In metres. Each joint is given in the space of the bone that it hangs from.
struct Skeleton {
  float pelvis_height = 0.94;
  glm::vec3 hip{0, -0.02, 0.088};
  glm::vec3 waist{0, 0.14, 0};
  glm::vec3 shoulder{0, 0.35, 0.18};
  glm::vec3 neck{0, 0.46, 0};
  glm::vec3 skull{0.025, 0.09, 0};  ///< The head's origin, level with the ears, from the neck.
  float upper_arm = 0.30;
  float forearm = 0.26;
  float thigh = 0.43;
  float shin = 0.42;
  float ankle_height = 0.075;
  float heel = -0.05;  ///< Where the foot rocks, ahead of the ankle.
  float toe = 0.15;
  Arms arms = Arms::swinging;
};

// Poses are in degrees and metres, and all zeros stands straight.

struct Turn {
  float bow = 0;   ///< Forwards.
  float turn = 0;  ///< To the left.
  float tilt = 0;  ///< To the right.
};

struct Arm {
  float raise = 0;   ///< Forwards and up.
  float spread = 0;  ///< Away from the body.
  float twist = 0;   ///< Inwards, about the upper arm.
  float elbow = 0;
  float palm = 0;   ///< Inwards, about the forearm: at 90 a raised hand's palm is down.
  float cock = 0;   ///< The wrist, towards the thumb.
  float droop = 0;  ///< The wrist, towards the palm.
};

/// Where a foot is, from its place under the hip of a standing character. The knee follows.
struct Foot {
  float ahead = 0;
  float lift = 0;
  float out = 0;
  float tip = 0;      ///< Rocks up onto the toe, or back onto the heel if negative.
  float splay = 0;    ///< Toe outwards.
  glm::vec3 knee{0};  ///< The way that it points, with +Z outward, if not with the toes.
};

/// Where a hand is, with +Z outward and turns inward. The elbow follows.
struct Hand {
  glm::vec3 wrist{0};
  Turn turn;  ///< From pointing ahead with the thumb up: at a tilt of -90 the palm is down.
  glm::vec3 elbow{0};  ///< The way that it points, in the model's axes.
};

/// It moves with the shoulders but does not turn with them, so that its aim holds.
struct Gun {
  glm::vec3 shift{0};  ///< From between the shoulders.
  Turn turn;
  float slide = 0;
};

struct Pose {
  glm::vec3 shift{0};  ///< Of the pelvis.
  Turn pelvis;
  Turn chest;
  Turn head;
  float jaw = 0;  ///< Wider than it was sculpted.
  Arm left_arm;
  Arm right_arm;
  Foot left_foot;
  Foot right_foot;
  Hand left_hand;
  Hand right_hand;
  Gun gun;
};

Pose operator+(const Pose& first, const Pose& second);
Pose operator*(const Pose& pose, float factor);

/// With left and right swapped.
Pose mirrored(Pose pose);

/// From each bone's space to the model's, by `bone_index`.
using BoneSpaces = std::array<glm::mat4, bone_count>;

BoneSpaces pose_bones(const Skeleton& skeleton, const Pose& pose);

/// The pose in which characters are sculpted, with room between their limbs.
BoneSpaces sculpting_bones(Skeleton skeleton);

/// Swaps left and right.
glm::mat4 mirror_matrix();

}  // namespace zombs::generator::characters
