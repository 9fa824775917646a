#pragma once

// The parts of a floor's set that messages can change: lamps, props and breakables.

#include <vector>

#include "messages/values/address.hpp"
#include "messages/values/values.hpp"

namespace zombs {

ZOMBS_ENUM(LampState, on, off, flickering, blown)

/// A lamp that has an id in the level. Those that share one have the same address.
struct LampStatus {
  LampId id;
  std::uint32_t index = 0;  ///< Into the level's lamps.
  LampState state = LampState::on;
  ZOMBS_FIELDS(id, index, state)
};

/// A prop that leans turns about the edge of its base, so its position is that of the upright prop.
struct PropPose {
  Vec3 position{};
  Vec3 forward{1, 0, 0};
  float tilt_degrees = 0;  ///< Forwards.
  float roll_degrees = 0;  ///< To its right.
  ZOMBS_FIELDS(position, forward, tilt_degrees, roll_degrees)
};

ZOMBS_ENUM(PropEasing, smooth, linear, ease_in, ease_out)

/// A whole move is stored, so that it is sent once and can be drawn at any moment. A prop that
/// stands still has finished its last one.
struct PropMove {
  PropPose from;
  PropPose to;
  Ticks since = 0;
  Ticks until = 0;
  PropEasing easing = PropEasing::smooth;
  ZOMBS_FIELDS(from, to, since, until, easing)
};

/// A piece of furniture that has an id.
struct PropStatus {
  PropId id;
  std::uint32_t index = 0;  ///< Into the level's furniture.
  PropMove move;
  Vec3 size{};
  bool is_solid = false;
  /// The corners of the box round it, in the snapshot's tick.
  Vec3 low{};
  Vec3 high{};
  ZOMBS_FIELDS(id, index, move, size, is_solid, low, high)
};

ZOMBS_ENUM(BreakableKind, glass, wall)

struct BreakableStatus {
  BreakableId id;
  bool is_broken = false;
  ZOMBS_FIELDS(id, is_broken)
};

struct SceneryStatus {
  bool is_power_cut = false;
  std::vector<LampStatus> lamps;  ///< In the order of their indices, as are the props.
  std::vector<PropStatus> props;
  std::vector<BreakableStatus> breakables;  ///< One for each of the level's.
  ZOMBS_FIELDS(is_power_cut, lamps, props, breakables)

  /// Whether any of it can be in a body's way.
  bool has_obstacles() const { return !props.empty() || !breakables.empty(); }
};

}  // namespace zombs
