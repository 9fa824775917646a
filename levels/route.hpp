#pragma once

// Following what the pathfinder found.

#include <optional>
#include <vector>

#include "levels/level.hpp"
#include "levels/movement.hpp"

namespace zombs {

/// The points of one route that are still to be passed.
struct Route {
  std::vector<Vec3> points_reversed;
  ZOMBS_FIELDS(points_reversed)

  static Route through(const std::vector<Vec3>& points) {
    return {{points.rbegin(), points.rend()}};
  }

  bool is_finished() const { return points_reversed.empty(); }

  /// Drops the points that a body has reached or can cut short, and returns the one to head for.
  std::optional<Vec3> advance(const Motion& motion, const Space& space, const BodyRules& body);
};

/// The point to head for by a shared field. There is none at its goal, or out of its reach.
std::optional<Vec3> follow_field(const Level& level, const RouteField& field, Vec3 feet, Axis up);

}  // namespace zombs
