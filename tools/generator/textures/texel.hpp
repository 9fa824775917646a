#pragma once

#include <algorithm>

#include <glm/common.hpp>
#include <glm/vec3.hpp>

namespace zombs {

/// Eases from 0 at `from` to 1 at `to`; either may be the greater.
inline float ramp(float from, float to, float value) {
  const float along = std::clamp((value - from) / (to - from), 0.F, 1.F);
  return along * along * (3 - 2 * along);
}

/// A point of a surface, painted one layer after another. Colours are linear.
struct Texel {
  glm::vec3 colour{0};
  float alpha = 0;  ///< Gloss on an opaque surface, coverage on a decal.
  float height_m = 0;

  /// Hides what is there.
  void cover(const Texel& layer, float amount) {
    colour = glm::mix(colour, layer.colour, amount);
    alpha = glm::mix(alpha, layer.alpha, amount);
    height_m = glm::mix(height_m, layer.height_m, amount);
  }

  /// Tints what is there.
  void stain(glm::vec3 tint, float amount) { colour *= glm::mix(glm::vec3(1), tint, amount); }

  /// Tints what is there and takes its shine.
  void soil(glm::vec3 tint, float amount) {
    stain(tint, amount);
    alpha *= 1 - 0.7F * amount;
  }
};

}  // namespace zombs
