#pragma once

#include <optional>
#include <string_view>

#include "actors/bus/context.hpp"
#include "levels/navigation/route.hpp"

namespace zombs::game::orders {

/// A `WalkTo`, and how far it has got.
struct Walk {
  WalkTo command;  ///< With a position at which the body has room.
  levels::Route route;
  bool has_route = false;
  Ticks checks_at = 0;  ///< When it must have got away from `checked_position`; 0 until it starts.
  Vec3 checked_position{};
  ZOMBS_FIELDS(command, route, has_route, checks_at, checked_position)

  void begin(const levels::Motion& motion, const BodyRules& body, const bus::Context& context);
  void ask_for_route(const levels::Motion& motion, const bus::Context& context) const;
  void take_route(const std::vector<Waypoint>& points, const bus::Context& context);

  float metres_left(const levels::Motion& motion) const;
  bool has_arrived(const levels::Motion& motion, const BodyRules& body) const;
  /// Call it in each tick. Returns why the walk cannot go on, if it cannot.
  std::optional<std::string_view> check_progress(const levels::Motion& motion,
                                                 const bus::Context& context);
  /// The way to go, which is zero without a route. It opens a door that is in the way.
  Vec3 heading(const levels::Motion& motion, const BodyRules& body, const bus::Context& context);

private:
  bool can_go_straight(const levels::Motion& motion, const BodyRules& body,
                       const bus::Context& context) const;
};

}  // namespace zombs::game::orders
