#pragma once

// How a character follows the pathfinder's routes and fields.

#include <optional>
#include <vector>

#include "levels/geometry/level.hpp"
#include "levels/physics/movement.hpp"
#include "messages/types/routes.hpp"

namespace zombs::levels {

/// The points of one route that are still to be passed.
struct Route {
  std::vector<Waypoint> points_reversed;
  ZOMBS_FIELDS(points_reversed)

  static Route through(const std::vector<Waypoint>& points) {
    return {{points.rbegin(), points.rend()}};
  }

  /// Drops the points that a body has reached or can cut short, and returns the one to head for.
  /// If that has another up, the body has to turn on the way.
  std::optional<Waypoint> advance(const Motion& motion, const Space& space, const BodyRules& body);
};

/// The point to head for by a shared field. There is none at its goal, or out of its reach.
std::optional<Waypoint> follow_field(const Level& level, const RouteField& field, Vec3 feet,
                                     Axis up, const SceneryStatus& scenery = {});

/// Whether the way to a point on another surface leads over an edge, rather than up a wall.
inline bool lies_over_edge(const Motion& motion, const Waypoint& point) {
  return glm::dot(point.position - motion.position, direction_of(motion.up)) < 0;
}

}  // namespace zombs::levels
