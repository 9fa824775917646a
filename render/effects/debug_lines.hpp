#pragma once

#include <vector>

#include "levels/geometry/shapes.hpp"
#include "render/gl/mesh.hpp"

namespace zombs::render::effects {

/// This frame's debug lines.
class DebugLines {
public:
  void clear() { ends_.clear(); }
  bool empty() const { return ends_.empty(); }

  void add(const levels::Line& line, Vec3 colour);
  /// Its twelve edges.
  void add(const levels::Box& box, Vec3 colour);
  /// Three great circles.
  void add(const levels::Sphere& sphere, Vec3 colour);

  void upload() { mesh_.set_vertices(ends_); }
  int draw() const { return mesh_.draw_lines(ends_.size()); }

private:
  struct End {
    Vec3 position;
    Vec3 colour;
  };

  std::vector<End> ends_;
  gl::GpuMesh mesh_{{3, 3}};
};

}  // namespace zombs::render::effects
