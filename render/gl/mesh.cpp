#include "render/gl/mesh.hpp"

#include <algorithm>
#include <bit>
#include <numeric>

#include <GL/glew.h>

namespace zombs::render::gl {
namespace {

/// OpenGL takes offsets into buffers as pointers.
const void* buffer_offset(std::size_t bytes) {
  return std::bit_cast<const void*>(bytes);
}

void describe_attributes(const GlObject& buffer, Attributes attributes, GLuint location,
                         GLuint divisor) {
  glBindBuffer(GL_ARRAY_BUFFER, buffer.name());
  const GLsizei stride = std::accumulate(attributes.begin(), attributes.end(), 0) * sizeof(float);
  std::size_t offset = 0;
  for (const int floats : attributes) {
    glEnableVertexAttribArray(location);
    glVertexAttribPointer(location, floats, GL_FLOAT, GL_FALSE, stride, buffer_offset(offset));
    glVertexAttribDivisor(location++, divisor);
    offset += floats * sizeof(float);
  }
}

}  // namespace

void IndexRanges::add(std::size_t first, std::size_t end) {
  if (counts_.empty() || first != end_) {
    starts_.push_back(buffer_offset(first * sizeof(std::uint32_t)));
    counts_.push_back(0);
  }
  counts_.back() += static_cast<int>(end - first);
  end_ = end;
}

GpuMesh::GpuMesh(Attributes vertex, Attributes instance) {
  glBindVertexArray(array_.name());
  describe_attributes(vertices_, vertex, 0, 0);
  describe_attributes(instances_, instance, vertex.size(), 1);
  glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, indices_.name());
}

void GpuMesh::set_indices(const std::vector<std::uint32_t>& indices) {
  fill(indices_, std::as_bytes(std::span(indices)));
  index_count_ = indices.size();
  quad_index_count_ = 0;
}

void GpuMesh::set_quad_indices(std::size_t vertex_count) {
  const std::size_t wanted = vertex_count / 4 * 6;
  if (wanted > quad_index_count_) {
    std::vector<std::uint32_t> indices;
    for (std::uint32_t first = 0; indices.size() < std::max(wanted, 2 * quad_index_count_);
         first += 4) {
      for (const std::uint32_t corner : {0, 1, 2, 0, 2, 3}) indices.push_back(first + corner);
    }
    set_indices(indices);
    quad_index_count_ = indices.size();
  }
  index_count_ = wanted;
}

int GpuMesh::draw(std::size_t instance_count) const {
  if (instance_count == 0 || index_count_ == 0) return 0;
  glBindVertexArray(array_.name());
  glDrawElementsInstanced(GL_TRIANGLES, index_count_, GL_UNSIGNED_INT, nullptr, instance_count);
  return 1;
}

int GpuMesh::draw(const IndexRanges& ranges) const {
  if (ranges.counts_.empty()) return 0;
  glBindVertexArray(array_.name());
  glMultiDrawElements(GL_TRIANGLES, ranges.counts_.data(), GL_UNSIGNED_INT, ranges.starts_.data(),
                      ranges.counts_.size());
  return 1;
}

int GpuMesh::draw_lines(std::size_t vertex_count) const {
  glBindVertexArray(array_.name());
  glDrawArrays(GL_LINES, 0, vertex_count);
  return 1;
}

void GpuMesh::fill(const GlObject& buffer, std::span<const std::byte> bytes) {
  glBindBuffer(GL_COPY_WRITE_BUFFER, buffer.name());
  glBufferData(GL_COPY_WRITE_BUFFER, bytes.size(), bytes.data(), GL_DYNAMIC_DRAW);
}

}  // namespace zombs::render::gl
