#pragma once

#include <functional>
#include <vector>

#include "assets/generator/textures/texel.hpp"
#include "assets/generator/textures/texture_point.hpp"
#include "assets/loaders/image.hpp"

namespace zombs::generator::textures {

using Painter = std::function<Texel(const TexturePoint&)>;

/// A painted, repeating rectangle of surface.
class TextureCanvas {
public:
  TextureCanvas(glm::ivec2 texels, glm::vec2 size_m, const Painter& painter);

  /// sRGB, with the texels' alpha.
  assets::Image colours() const;

  /// In tangent space (+X right, +Y towards the first row), at most `max_width` texels wide.
  assets::Image normals(int max_width) const;

private:
  float height_at(int column, int row) const;

  glm::ivec2 size_;
  glm::vec2 size_m_;
  std::vector<Texel> texels_;
};

}  // namespace zombs::generator::textures
