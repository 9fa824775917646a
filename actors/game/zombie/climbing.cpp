#include "actors/game/zombie/climbing.hpp"

namespace zombs {

Vec3 Climbing::heading_for(const Waypoint& point, Motion& motion, const BodyRules& body,
                           const Context& context) {
  const int across = dimension_of(point.up);
  const Vec3 way = point.position - motion.position;
  if (lies_over_edge(motion, point)) {
    if (std::abs(way[across]) < body.radius) rounding = point.up;
    return unit_or(flattened(way, motion.up), direction_of(point.up));
  }
  if (std::abs(way[across]) > body.radius + Space::tolerance)
    return unit_or(flattened(way, motion.up), motion.forward);
  turn(motion, point.up, body, context);
  return motion.forward;
}

std::optional<Vec3> Climbing::carry_on(Motion& motion, const BodyRules& body,
                                       const Context& context) {
  if (!rounding) return std::nullopt;
  const Axis up = *rounding;
  if (motion.on_ground && motion.bumped == Vec3(0)) return direction_of(up);
  rounding.reset();
  if (motion.on_ground) return std::nullopt;  // Something is in the way after all.
  // It swings down past the edge, or its new gravity would pull it back over the old floor.
  const int vertical = dimension_of(motion.up);
  const float down = -1.5F * body.radius * sign_of(motion.up);
  motion.position[vertical] += context.space().free_distance(motion.bounds(body), vertical, down);
  turn(motion, up, body, context);
  return motion.forward;
}

void Climbing::turn(Motion& motion, Axis up, const BodyRules& body, const Context& context) {
  rounding.reset();
  if (up == motion.up) return;
  const std::optional<Motion> next = with_up(motion, up, context.space(), body);
  if (!next) return;
  motion = *next;
  motion.velocity = Vec3(0);
  context.emit(GravityChanged{up});
  context.emit(Moved{motion.position, motion.forward});
}

}  // namespace zombs
