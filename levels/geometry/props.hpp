#pragma once

// Where furniture is while it moves and leans.

#include <span>

#include "levels/geometry/shapes.hpp"
#include "messages/snapshot/scenery.hpp"

namespace zombs::levels {

/// The middle of a piece of furniture's base, and its axes.
struct PropFrame {
  Vec3 origin{};
  Vec3 forward{};
  Vec3 up{};

  /// The box round a piece of this length, height and width.
  Box bounds(Vec3 size) const;
};

/// `tick` may lie between two ticks.
PropPose pose_at(const PropMove& move, double tick);
PropFrame frame_at(const PropStatus& prop, double tick);

/// Sets the prop's box to where its move has taken it.
void update_bounds(PropStatus& prop, Ticks tick);

/// The first solid prop that touches `box`, or null.
inline const PropStatus* solid_prop_in(std::span<const PropStatus> props, const Box& box) {
  for (const PropStatus& prop : props) {
    if (prop.is_solid && overlap(box, Box{prop.low, prop.high})) return &prop;
  }
  return nullptr;
}

}  // namespace zombs::levels
