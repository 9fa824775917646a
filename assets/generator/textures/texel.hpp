#pragma once

#include <glm/common.hpp>
#include <glm/vec3.hpp>

#include "assets/generator/modelling/solid.hpp"

namespace zombs::generator::textures {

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

}  // namespace zombs::generator::textures
