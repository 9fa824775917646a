#pragma once

#include <cstdint>
#include <vector>

#include <glm/vec2.hpp>
#include <glm/vec3.hpp>

#include "assets/generator/characters/sculpture.hpp"

namespace zombs::characters {

struct RiggedVertex {
  glm::vec3 position;
  glm::vec3 normal;
  glm::vec2 texel;
  BoneWeights weights;
};

/// Textured triangles in the sculpting pose.
struct RiggedMesh {
  std::vector<RiggedVertex> vertices;
  std::vector<std::uint32_t> indices;

  void append(const RiggedMesh& other) {
    for (const std::uint32_t index : other.indices) indices.push_back(vertices.size() + index);
    vertices.insert(vertices.end(), other.vertices.begin(), other.vertices.end());
  }
};

}  // namespace zombs::characters
