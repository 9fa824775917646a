#pragma once

#include <optional>

#include "actors/bus/context.hpp"
#include "levels/navigation/route.hpp"

namespace zombs::game::zombie {

/// How a crawler gets from one surface to the next. It has a gravity of its own, like a player
/// with a hook, and changes it at corners.
struct Climbing {
  /// The up that it will have when it is over the edge ahead. Half-way there it is above no node
  /// of the walk graph, so it has to remember.
  std::optional<Axis> rounding;
  ZOMBS_FIELDS(rounding)

  /// The way to walk towards a point on another surface.
  Vec3 heading_for(const Waypoint& point, levels::Motion& motion, const BodyRules& body,
                   const bus::Context& context);

  /// The way to walk while it is rounding an edge.
  std::optional<Vec3> carry_on(levels::Motion& motion, const BodyRules& body,
                               const bus::Context& context);

  /// Takes another up where it is, and falls that way.
  void turn(levels::Motion& motion, Axis up, const BodyRules& body, const bus::Context& context);
};

}  // namespace zombs::game::zombie
