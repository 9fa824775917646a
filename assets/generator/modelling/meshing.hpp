#pragma once

#include <cstdint>
#include <functional>
#include <vector>

#include <glm/vec3.hpp>

#include "assets/generator/modelling/solid.hpp"

namespace zombs::generator {

/// A signed distance. It may overstate the true one by a factor of two at most.
using DistanceField = std::function<float(glm::vec3)>;

/// Counter-clockwise triangles that share their vertices.
struct TriangleMesh {
  std::vector<glm::vec3> positions;
  std::vector<std::uint32_t> indices;
};

/// The way out of a field, from samples about `span` apart.
glm::vec3 field_normal(const DistanceField& field, glm::vec3 point, float span);

/// The surface of a field that lies within `extent`, by surface nets on a grid of `cell_size`.
TriangleMesh mesh_field(const DistanceField& field, const Extent& extent, float cell_size);

/// Nearly the same surface in about `triangles` triangles.
TriangleMesh simplify_mesh(const TriangleMesh& mesh, int triangles);

/// Twice a triangle's area, along its normal.
glm::vec3 area_vector(const TriangleMesh& mesh, int triangle);

std::vector<glm::vec3> smooth_normals(const TriangleMesh& mesh);

}  // namespace zombs::generator
