#pragma once

#include <array>

#include "tools/generator/figures/figure.hpp"

// What people have in common, living or not.

namespace zombs::figures {

/// In the head's space.
inline constexpr glm::vec3 eye_centre{0.0595, 0.007, 0.031};

/// A point given from the jaw's hinge with the mouth shut, in the head's space with it open.
glm::vec3 on_jaw(glm::vec3 point, float gape_degrees);

/// Cranium, cheekbones, brows, jaw and ears, on which a face is then built.
BoneShapes skull(float gape_degrees);

BoneShapes eyeballs();

/// `stretch` multiplies their length.
Piece broken_teeth(float gape_degrees, float stretch);

struct HandShape {
  std::array<float, 3> curl_degrees;  ///< At each of a finger's joints.
  float fan = 0;                      ///< How far apart the fingers point.
  float finger_radius = 0;
  glm::vec3 thumb_knuckle{0};
  glm::vec3 thumb_tip{0};
  float stretch = 1;  ///< Of the fingers.
};

BoneShapes hands(const HandShape& hand);

BoneShapes bare_feet();

/// Grey-green, bruised and veined.
Paint dead_skin(const Spot& spot);

/// Flushed and grimy.
Paint living_skin(const Spot& spot);

}  // namespace zombs::figures
