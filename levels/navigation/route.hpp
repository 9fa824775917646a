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

/// What a shared field says at one place.
struct FieldStep {
  std::optional<Waypoint> next;  ///< There is none at the end of a route, or where there is none.
  bool has_route = false;
  bool falls_short = false;  ///< The route ends near the prey, with no way on to him.
};

FieldStep follow_field(const Level& level, const RouteField& field, Vec3 feet, Axis up,
                       const SceneryStatus& scenery = {});

/// A field's entry for a node: a link with its flags, or `no_route`.
inline std::uint8_t entry_at(const RouteField& field, Node node) {
  const Node index = node - field.first_node;
  return index < field.links.size() ? field.links[index] : RouteField::no_route;
}

inline bool leads_to_prey(const RouteField& field, Node node) {
  static_assert((RouteField::no_route & RouteField::falls_short) != 0);
  return (entry_at(field, node) & RouteField::falls_short) == 0;
}

/// A direction along a floor, in four bits for each dimension. It is 0 only for no direction.
std::uint8_t packed_slope(Vec3 direction, Axis up);

/// Whether the way to a point on another surface leads over an edge, rather than up a wall.
inline bool lies_over_edge(const Motion& motion, const Waypoint& point) {
  return glm::dot(point.position - motion.position, direction_of(motion.up)) < 0;
}

}  // namespace zombs::levels
