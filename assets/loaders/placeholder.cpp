#include "assets/loaders/placeholder.hpp"

#include <array>
#include <cstdint>
#include <utility>

namespace zombs::assets {
namespace {

/// Adds the side of a box that faces along an axis, or against it.
void add_box_side(KeyframeMesh& mesh, glm::vec3 min, glm::vec3 max, int axis, bool is_along) {
  const int across = (axis + (is_along ? 1 : 2)) % 3;
  const int upward = (axis + (is_along ? 2 : 1)) % 3;
  const auto first = static_cast<std::uint32_t>(mesh.uvs.size());
  for (const std::uint32_t corner : {0U, 1U, 2U, 0U, 2U, 3U})
    mesh.indices.push_back(first + corner);
  glm::vec3 normal(0);
  normal[axis] = is_along ? 1 : -1;
  for (const glm::vec2 uv : std::array<glm::vec2, 4>{{{0, 0}, {1, 0}, {1, 1}, {0, 1}}}) {
    glm::vec3 position = is_along ? max : min;
    position[across] = uv.x > 0 ? max[across] : min[across];
    position[upward] = uv.y > 0 ? max[upward] : min[upward];
    mesh.uvs.push_back(uv);
    mesh.frames.front().positions.push_back(position);
    mesh.frames.front().normals.push_back(normal);
  }
}

}  // namespace

Model placeholder_model(glm::vec3 min, glm::vec3 max) {
  KeyframeMesh mesh;
  mesh.frames.emplace_back();
  for (int side = 0; side < 6; ++side) add_box_side(mesh, min, max, side / 2, side % 2 == 0);
  Md2Frame flattened = mesh.frames.front();
  for (glm::vec3& position : flattened.positions) position.y *= 0.1F;
  mesh.frames.push_back(std::move(flattened));

  Model model{.bounds_min = min, .bounds_max = max, .has_finish_in_alpha = true};
  model.levels.emplace_back().parts.push_back({.name = "body", .mesh = std::move(mesh)});
  model.layers.push_back({.name = "body"});
  model.clips.push_back({.name = "idle"});
  model.clips.push_back({.name = "death", .frame_count = 2, .loops = false});
  return model;
}

Image placeholder_skin() {
  constexpr int side = 32;
  constexpr int square = 8;
  constexpr std::array<std::uint8_t, 4> magenta{255, 0, 255, 168};
  constexpr std::array<std::uint8_t, 4> black{20, 20, 20, 255};
  Image image{side, side};
  for (int texel = 0; texel < side * side; ++texel) {
    const auto& colour = (texel % side / square + texel / side / square) % 2 == 0 ? magenta : black;
    image.rgba.insert(image.rgba.end(), colour.begin(), colour.end());
  }
  return image;
}

}  // namespace zombs::assets
