#pragma once

#include "levels/geometry/space.hpp"

namespace zombs::levels {

/// The part of the world that somebody is looking at.
struct ViewCone {
  Vec3 eyes{};
  Vec3 direction{};        ///< A unit vector.
  float least_cosine = 1;  ///< Of the angle from its middle to its edge.
  float range = 0;

  /// Whether the middle of a box, or the part of it that is nearest to the middle of the view, is
  /// in the cone with nothing in between. The box may be solid itself, as a door is.
  bool shows(const Box& box, const Space& space) const;
};

}  // namespace zombs::levels
