#pragma once

#include <vector>

#include "levels/geometry/shapes.hpp"
#include "render/gl/mesh.hpp"

namespace zombs {

/// This frame's debug lines.
class DebugLines {
public:
  void clear() { ends_.clear(); }
  bool empty() const { return ends_.empty(); }

  void add(const Line& line, Vec3 colour);
  /// Its twelve edges.
  void add(const Box& box, Vec3 colour);
  /// Three great circles.
  void add(const Sphere& sphere, Vec3 colour);

  void upload() { mesh_.set_vertices(ends_); }
  int draw() const { return mesh_.draw_lines(ends_.size()); }

private:
  struct End {
    Vec3 position;
    Vec3 colour;
  };

  std::vector<End> ends_;
  GpuMesh mesh_{{3, 3}};
};

}  // namespace zombs
