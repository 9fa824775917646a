#pragma once

#include <array>

#include "assets/generator/characters/builder/character.hpp"

// What people have in common, living or not.

namespace zombs::generator::characters {

/// In the head's space.
inline constexpr glm::vec3 eye_centre{0.0595, 0.007, 0.031};

/// A point given from the jaw's hinge with the mouth shut, in the head's space with it open.
glm::vec3 on_jaw(glm::vec3 point, float gape_degrees);

/// The skull without its jaw, and the ears. A face is built on it.
BoneShapes cranium();
BoneShapes jawbone(float gape_degrees);
BoneShapes ears();

/// From the collar to the skull.
std::vector<BoneShapes> neck(float radius);

struct HandShape {
  std::array<float, 3> curl_degrees;  ///< At each of a finger's joints.
  float fan = 0;                      ///< How far apart the fingers point.
  float finger_radius = 0;
  glm::vec3 thumb_knuckle{0};
  glm::vec3 thumb_tip{0};
  float stretch = 1;  ///< Of the fingers.
  float size = 1;     ///< Of it all.
};

BoneShapes hands(const HandShape& hand);

inline constexpr HandShape clawing{.curl_degrees = {14, 32, 30},
                                   .fan = 0.2,
                                   .finger_radius = 0.009,
                                   .thumb_knuckle = {0.046, -0.048, -0.018},
                                   .thumb_tip = {0.062, -0.088, -0.046}};

inline constexpr HandShape relaxed{.curl_degrees = {16, 26, 18},
                                   .fan = 0.06,
                                   .finger_radius = 0.0092,
                                   .thumb_knuckle = {0.038, -0.046, -0.02},
                                   .thumb_tip = {0.044, -0.09, -0.034}};

/// Both hands, and the wrists that join them to the forearms.
Piece hands_and_wrists(const Skeleton& skeleton, const HandShape& hand, Painter paint);

/// Knobbed at both ends, with the last of its muscle near the top.
BoneShapes wasted_limb(Bone bone, float length, float muscle_radius, float joint_radius);

BoneShapes bare_feet();

/// Grey-green, bruised and veined.
Paint dead_skin(const SurfacePoint& spot);

/// Flushed and grimy.
Paint living_skin(const SurfacePoint& spot, glm::vec3 complexion);

/// What feeding leaves on the hands and down the throat.
void gore(Paint& skin, const SurfacePoint& spot);

}  // namespace zombs::generator::characters
