#pragma once

#include <cstdint>
#include <initializer_list>
#include <span>
#include <vector>

#include "render/gl/object.hpp"

namespace zombs::render::gl {

/// How many floats each attribute of a vertex or an instance has, in the order of its members.
using Attributes = std::initializer_list<int>;

/// Stretches of a mesh's indices, to be drawn in one call.
class IndexRanges {
public:
  /// One that begins where the last ended becomes part of it.
  void add(std::size_t first, std::size_t end);

private:
  friend class GpuMesh;

  std::vector<const void*> starts_;
  std::vector<int> counts_;
  std::size_t end_ = 0;
};

/// Indexed triangles on the GPU. Shader locations count through the vertex's attributes, and on
/// through the instance's. All that draws returns how many draw calls it made.
class GpuMesh {
public:
  explicit GpuMesh(Attributes vertex, Attributes instance = {});

  template <class Vertex>
  void set_vertices(const std::vector<Vertex>& vertices) {
    fill(vertices_, std::as_bytes(std::span(vertices)));
  }
  template <class Instances>
  void set_instances(const Instances& instances) {
    fill(instances_, std::as_bytes(std::span(instances)));
  }
  void set_indices(const std::vector<std::uint32_t>& indices);
  /// Makes each four vertices a quad.
  void set_quad_indices(std::size_t vertex_count);

  int draw(std::size_t instance_count = 1) const;
  /// Makes one draw call for each instance, to measure what instancing saves. It overwrites those
  /// that were set.
  template <class Instance>
  int draw_singly(std::span<const Instance> instances) const {
    int calls = 0;
    for (const Instance& instance : instances) {
      fill(instances_, std::as_bytes(std::span(&instance, 1)));
      calls += draw();
    }
    return calls;
  }
  int draw(const IndexRanges& ranges) const;
  /// Joins the vertices in pairs, with no regard to the indices.
  int draw_lines(std::size_t vertex_count) const;

private:
  static void fill(const GlObject& buffer, std::span<const std::byte> bytes);

  GlObject array_{GlKind::vertex_array};
  GlObject vertices_{GlKind::buffer};
  GlObject instances_{GlKind::buffer};
  GlObject indices_{GlKind::buffer};
  std::size_t index_count_ = 0;
  std::size_t quad_index_count_ = 0;  ///< Of those in the buffer, which may be more than are drawn.
};

}  // namespace zombs::render::gl
