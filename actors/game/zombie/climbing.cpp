#include "actors/game/zombie/climbing.hpp"

namespace zombs::game::zombie {

Vec3 Climbing::heading_for(const Waypoint& point, levels::Motion& motion, const BodyRules& body,
                           const bus::Context& context) {
  const int across = levels::dimension_of(point.up);
  const Vec3 way = point.position - motion.position;
  if (levels::lies_over_edge(motion, point)) {
    if (std::abs(way[across]) < body.radius) rounding = point.up;
    return levels::unit_or(levels::flattened(way, motion.up), levels::direction_of(point.up));
  }
  if (std::abs(way[across]) > body.radius + levels::Space::tolerance)
    return levels::unit_or(levels::flattened(way, motion.up), motion.forward);
  turn(motion, point.up, body, context);
  return motion.forward;
}

std::optional<Vec3> Climbing::carry_on(levels::Motion& motion, const BodyRules& body,
                                       const bus::Context& context) {
  if (!rounding) return std::nullopt;
  const Axis up = *rounding;
  if (motion.on_ground && motion.bumped == Vec3(0)) return levels::direction_of(up);
  rounding.reset();
  if (motion.on_ground) return std::nullopt;  // Something is in the way after all.
  // It swings down past the edge, or its new gravity would pull it back over the old floor.
  const int vertical = levels::dimension_of(motion.up);
  const float down = -1.5F * body.radius * levels::sign_of(motion.up);
  motion.position[vertical] += context.space().free_distance(motion.bounds(body), vertical, down);
  turn(motion, up, body, context);
  return motion.forward;
}

void Climbing::turn(levels::Motion& motion, Axis up, const BodyRules& body,
                    const bus::Context& context) {
  rounding.reset();
  if (up == motion.up) return;
  const std::optional<levels::Motion> next = levels::with_up(motion, up, context.space(), body);
  if (!next) return;
  motion = *next;
  motion.velocity = Vec3(0);
  context.emit(GravityChanged{up});
  context.emit(Moved{motion.position, motion.forward});
}

}  // namespace zombs::game::zombie
