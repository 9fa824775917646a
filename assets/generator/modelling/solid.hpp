#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <limits>
#include <vector>

#include <glm/mat4x3.hpp>
#include <glm/mat4x4.hpp>
#include <glm/vec3.hpp>

// Solids as signed distances, in metres: negative inside, positive outside.

namespace zombs::generator {

/// Eases from 0 at `start` to 1 at `end`, whichever of them is the greater.
inline float ramp(float start, float end, float value) {
  const float along = std::clamp((value - start) / (end - start), 0.0F, 1.0F);
  return along * along * (3 - 2 * along);
}

/// Both solids, with a fillet where they come within `blend` of each other.
inline float smooth_union(float first, float second, float blend) {
  const float overlap = std::max(blend - std::abs(first - second), 0.0F);
  return std::min(first, second) - overlap * overlap / (4 * blend);
}

inline float smooth_intersection(float first, float second, float blend) {
  return -smooth_union(-first, -second, blend);
}

struct Extent {
  glm::vec3 low{std::numeric_limits<float>::max()};
  glm::vec3 high{std::numeric_limits<float>::lowest()};

  void include(const Extent& other);
  Extent grown(float margin) const { return {low - margin, high + margin}; }
  /// Zero inside.
  float distance(glm::vec3 point) const;
};

struct Shape {
  enum class Kind { capsule, cylinder, ellipsoid, box };

  /// Melts into the shapes before it, over this width, which also rounds a cylinder's rims.
  Shape blended(float width) const;
  /// Is cut out of the shapes before it, leaving an edge rounded over this width.
  Shape carved(float width) const;
  /// A capsule or cylinder whose radii are scaled along each axis.
  Shape squashed(glm::vec3 factors) const;

  float distance(glm::vec3 point) const;

  Kind kind = Kind::capsule;
  glm::vec3 from{0};
  glm::vec3 to{0};
  float from_radius = 0;
  float to_radius = 0;
  glm::vec3 size{1};
  float blend = 0.001F;
  bool carves = false;
};

/// Each of the first two tapers from one radius to the other.
Shape capsule(glm::vec3 from, float from_radius, glm::vec3 to, float to_radius);
Shape cylinder(glm::vec3 from, float from_radius, glm::vec3 to, float to_radius);
Shape ellipsoid(glm::vec3 centre, glm::vec3 radii);
Shape rounded_box(glm::vec3 centre, glm::vec3 half_size, float corner_radius);

/// Shapes melted together and carved away, in the order in which they were added.
class Solid {
public:
  /// `placement` may turn, move and mirror the shape, but not scale it.
  void add(const Shape& shape, const glm::mat4& placement);

  float distance(glm::vec3 point) const;
  const Extent& extent() const { return extent_; }

  /// Some of the shapes, by their order.
  using Selection = std::vector<std::uint16_t>;
  /// The few shapes that decide the distance anywhere within `radius` of `centre`.
  Selection select(glm::vec3 centre, float radius) const;
  /// Much quicker, for a point where the selection holds.
  float distance(glm::vec3 point, const Selection& selection) const;

private:
  struct Placed {
    glm::vec3 centre;
    float reach;  ///< From `centre`, around the shape and its fillet.
    glm::mat4x3 to_local;
    Shape shape;

    float distance(glm::vec3 point) const { return shape.distance(to_local * glm::vec4(point, 1)); }
    /// What becomes of the distance to the shapes before it.
    float applied_to(float nearest, glm::vec3 point) const;
  };

  std::vector<Placed> shapes_;
  Extent extent_;
};

}  // namespace zombs::generator
