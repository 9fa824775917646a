#pragma once

#include <span>
#include <vector>

#include <glm/vec2.hpp>

#include "assets/generator/modelling/meshing.hpp"

namespace zombs::generator {

/// Neighbouring triangles laid flat, with none on top of another.
struct Chart {
  std::vector<int> triangles;
  std::vector<glm::vec2> corners;  ///< Three for each triangle, from (0, 0) to `size`.
  glm::vec2 size{0};
};

/// Cuts a mesh into charts, each seen along one axis. `magnification` multiplies their metres.
std::vector<Chart> cut_into_charts(const TriangleMesh& mesh, float magnification);

struct AtlasLayout {
  float texels_per_unit = 0;
  std::vector<glm::ivec2> origins;  ///< One for each rectangle.
};

/// Fits rectangles into a square image as large as they will go, each with `gutter` texels around.
AtlasLayout pack_atlas(std::span<const glm::vec2> sizes, int side, int gutter);

}  // namespace zombs::generator
