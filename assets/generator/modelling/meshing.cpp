#include "assets/generator/modelling/meshing.hpp"

#include <array>

#include <glm/common.hpp>
#include <glm/geometric.hpp>
#include <meshoptimizer.h>

namespace zombs::generator {
namespace {

glm::vec3 unit_or_up(glm::vec3 direction) {
  const float length = glm::length(direction);
  return length > 0 ? direction / length : glm::vec3(0, 1, 0);
}

/// Puts a vertex in each cell that the surface crosses, and a quad across each edge that it
/// crosses. Sweeps along Z and keeps two slices, so a fine grid takes little memory.
class SurfaceNet {
public:
  SurfaceNet(const DistanceField& field, const Extent& extent, float cell_size)
      : field_(field),
        cell_size_(cell_size),
        origin_(extent.low - 2 * cell_size),
        counts_(glm::ivec3((extent.high - extent.low) / cell_size) + 6),
        samples_(2 * counts_.x * counts_.y),
        vertices_(samples_.size()) {}

  TriangleMesh sweep() && {
    sample_slice(0);
    for (int z = 0; z + 1 < counts_.z; ++z) {
      sample_slice(z + 1);
      for (int y = 0; y + 1 < counts_.y; ++y) {
        for (int x = 0; x + 1 < counts_.x; ++x) visit({x, y, z});
      }
    }
    return std::move(mesh_);
  }

private:
  static glm::ivec3 corner_offset(int corner) { return {corner & 1, corner >> 1 & 1, corner >> 2}; }

  int slot(glm::ivec3 at) const { return at.x + counts_.x * (at.y + counts_.y * (at.z & 1)); }

  void sample_slice(int z) {
    for (int y = 0; y < counts_.y; ++y) {
      for (int x = 0; x < counts_.x;) {
        const float distance = field_(origin_ + glm::vec3(x, y, z) * cell_size_);
        // Far from the surface only the sign matters, and one sample gives it for many.
        const int run = static_cast<int>(std::abs(distance) / (2 * cell_size_));
        const int end = std::min(x + std::max(run, 1), counts_.x);
        for (; x < end; ++x) samples_[slot({x, y, z})] = distance;
      }
    }
  }

  void visit(glm::ivec3 cell) {
    std::array<float, 8> corners{};
    int inside = 0;
    for (int corner = 0; corner < 8; ++corner) {
      corners[corner] = samples_[slot(cell + corner_offset(corner))];
      inside += corners[corner] < 0 ? 1 : 0;
    }
    if (inside == 0 || inside == 8) return;
    glm::vec3 sum(0);
    float crossings = 0;
    for (int corner = 0; corner < 8; ++corner) {
      for (int axis = 0; axis < 3; ++axis) {
        const float start = corners[corner];
        const float end = corners[corner | 1 << axis];
        if ((start < 0) == (end < 0)) continue;
        sum += glm::vec3(corner_offset(corner));
        sum[axis] += start / (start - end);
        ++crossings;
      }
    }

    add_vertex(cell, origin_ + (glm::vec3(cell) + sum / crossings) * cell_size_);
    for (int axis = 0; axis < 3; ++axis) {
      if ((corners[0] < 0) != (corners[1 << axis] < 0)) add_quad(cell, axis, corners[0] < 0);
    }
  }

  void add_vertex(glm::ivec3 cell, glm::vec3 position) {
    // The mean of the crossings lies inside a curve, which would thin fingers and teeth.
    const float error = std::clamp(field_(position), -cell_size_ / 2, cell_size_ / 2);
    vertices_[slot(cell)] = mesh_.positions.size();
    mesh_.positions.push_back(position - error * field_normal(field_, position, cell_size_ / 3));
  }

  void add_quad(glm::ivec3 cell, int axis, bool faces_along_axis) {
    glm::ivec3 first = corner_offset(1 << (axis + 1) % 3);
    glm::ivec3 second = corner_offset(1 << (axis + 2) % 3);
    if (!faces_along_axis) std::swap(first, second);
    const glm::ivec3 opposite = cell - first - second;
    for (const glm::ivec3 at : {cell, cell - first, opposite, cell, opposite, cell - second}) {
      mesh_.indices.push_back(vertices_[slot(at)]);
    }
  }

  const DistanceField& field_;
  float cell_size_;
  glm::vec3 origin_;
  glm::ivec3 counts_;
  std::vector<float> samples_;
  std::vector<std::uint32_t> vertices_;
  TriangleMesh mesh_;
};

}  // namespace

glm::vec3 field_normal(const DistanceField& field, glm::vec3 point, float span) {
  constexpr std::array<glm::vec3, 4> tetrahedron{
      {{1, 1, 1}, {1, -1, -1}, {-1, 1, -1}, {-1, -1, 1}}};
  glm::vec3 slope(0);
  for (const glm::vec3 corner : tetrahedron) slope += corner * field(point + corner * span);
  return unit_or_up(slope);
}

TriangleMesh mesh_field(const DistanceField& field, const Extent& extent, float cell_size) {
  return SurfaceNet(field, extent, cell_size).sweep();
}

TriangleMesh simplify_mesh(const TriangleMesh& mesh, int triangles) {
  constexpr float any_error = 1;
  TriangleMesh simple = mesh;
  simple.indices.resize(meshopt_simplify(
      simple.indices.data(), mesh.indices.data(), mesh.indices.size(), &mesh.positions[0].x,
      mesh.positions.size(), sizeof(glm::vec3), triangles * 3, any_error, 0, nullptr));
  simple.positions.resize(meshopt_optimizeVertexFetch(
      simple.positions.data(), simple.indices.data(), simple.indices.size(), mesh.positions.data(),
      mesh.positions.size(), sizeof(glm::vec3)));
  return simple;
}

glm::vec3 area_vector(const TriangleMesh& mesh, int triangle) {
  const auto corner = [&](int index) { return mesh.positions[mesh.indices[triangle * 3 + index]]; };
  return glm::cross(corner(1) - corner(0), corner(2) - corner(0));
}

std::vector<glm::vec3> smooth_normals(const TriangleMesh& mesh) {
  std::vector<glm::vec3> normals(mesh.positions.size(), glm::vec3(0));
  for (int corner = 0; corner < std::ssize(mesh.indices); ++corner) {
    normals[mesh.indices[corner]] += area_vector(mesh, corner / 3);
  }
  for (glm::vec3& normal : normals) normal = unit_or_up(normal);
  return normals;
}

}  // namespace zombs::generator
