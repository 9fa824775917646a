#pragma once

// The surfaces of arena cells. Each face of a cell is one quad, which arena.frag paints.

#include <vector>

#include <glm/ext/vector_float2.hpp>
#include <glm/ext/vector_float4.hpp>

#include "render/gl/mesh.hpp"
#include "render/scene/scenery/architecture.hpp"

namespace zombs::render::scene {

/// What is set into the middle of a face, as arena.frag numbers them. The first six are the
/// markings of the six ups, in the order of `Axis`.
enum class Inlay { triangle, cross, ring, square, bars, dots, lamp, vent, none };

struct PanelVertex {
  Vec3 position;
  glm::vec2 corner;  ///< From -1 to 1.
  Vec3 light;
  Vec3 colour;        ///< Linear: that of the face's up.
  glm::vec4 sides;    ///< 1 where the surface ends: left, right, bottom, top.
  glm::vec4 corners;  ///< 1 where it ends diagonally: bottom left and right, top left and right.
  glm::vec2 seams;    ///< 1 where a seam halves the face, along each of its axes.
  float inlay;
  float chance;  ///< From 0 to 1, the same all over a face.
};

/// Four vertices for each face of the arena cells from `first` to `last`.
std::vector<PanelVertex> build_arena_panels(const Architecture& building, Cell first, Cell last);

gl::GpuMesh make_panel_mesh(const std::vector<PanelVertex>& vertices);

}  // namespace zombs::render::scene
