#pragma once

#include <array>
#include <functional>
#include <vector>

#include <glm/vec2.hpp>
#include <glm/vec3.hpp>
#include <glm/vec4.hpp>

#include "assets/loaders/image.hpp"

namespace zombs::generator {

/// A square skin on which triangles are first laid out and then painted.
class SkinCanvas {
public:
  /// Gives linear colour and alpha for a place in a triangle, from the weights of its corners.
  /// Is called on several threads at once.
  using Painter = std::function<glm::vec4(int triangle, glm::vec3 weights)>;

  explicit SkinCanvas(int side) : side_(side), texels_(side * side) {}

  /// Claims the texels that filtering will read for a triangle, whose corners are given in texels.
  void lay(int triangle, const std::array<glm::vec2, 3>& corners);

  /// In sRGB. The gaps take the colours next to them, so that seams stay hidden in the mipmaps.
  assets::Image paint(const Painter& painter) const;

private:
  struct Texel {
    int triangle = -1;
    glm::vec3 weights{0};
    float distance = 1.5F;  ///< From the triangle, in texels. At first, the most that is claimed.
  };

  int side_;
  std::vector<Texel> texels_;
};

}  // namespace zombs::generator
