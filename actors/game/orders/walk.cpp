#include "actors/game/orders/walk.hpp"

#include <algorithm>

#include "levels/physics/queries.hpp"

namespace zombs::game::orders {

void Walk::begin(const levels::Motion& motion, const BodyRules& body, const bus::Context& context) {
  checks_at = context.tick() + context.rules().scene.stuck_ticks;
  checked_position = motion.position;
  has_route = can_go_straight(motion, body, context);
  if (!has_route) ask_for_route(motion, context);
}

void Walk::ask_for_route(const levels::Motion& motion, const bus::Context& context) const {
  const Vec3 off_floor = levels::direction_of(motion.up) * context.rules().body.radius;
  context.send(the_pathfinder, FindRoute{motion.position, command.position + off_floor, motion.up});
}

void Walk::take_route(const std::vector<Waypoint>& points, const bus::Context& context) {
  // This may answer what the character asked before it had orders. The right answer then follows
  // at once, so the walk does not fail before it has had time to.
  constexpr Ticks grace_ticks = 10;
  route = levels::Route::through(points);
  has_route = !points.empty();
  checks_at = context.tick() + (has_route ? context.rules().scene.stuck_ticks : grace_ticks);
}

float Walk::metres_left(const levels::Motion& motion) const {
  return glm::length(levels::flattened(command.position - motion.position, motion.up));
}

bool Walk::has_arrived(const levels::Motion& motion, const BodyRules& body) const {
  constexpr float near_enough_metres = 0.05F;
  return metres_left(motion) < near_enough_metres &&
         glm::distance(command.position, motion.position) < body.height;
}

std::optional<std::string_view> Walk::check_progress(const levels::Motion& motion,
                                                     const bus::Context& context) {
  constexpr float least_progress_metres = 0.1F;
  if (context.tick() < checks_at) return std::nullopt;
  if (!has_route) return "there is no way there";
  if (glm::distance(motion.position, checked_position) < least_progress_metres)
    return "the way is blocked";
  checks_at = context.tick() + context.rules().scene.stuck_ticks;
  checked_position = motion.position;
  return std::nullopt;
}

/// Routes run through the middles of cells, which may lie beyond the place or under furniture.
bool Walk::can_go_straight(const levels::Motion& motion, const BodyRules& body,
                           const bus::Context& context) const {
  const Vec3 apart = command.position - motion.position;
  const Vec3 way = levels::flattened(apart, motion.up);
  const levels::Space space = context.space();
  return glm::length(way) < 2 * context.level().grid().cell_metres() &&
         glm::length(apart - way) < body.radius &&
         space.free_fraction(motion.bounds(body), way) == 1 &&
         space.has_floor(motion.position, way, motion.up);
}

Vec3 Walk::heading(const levels::Motion& motion, const BodyRules& body,
                   const bus::Context& context) {
  if (!has_route) return Vec3(0);
  if (can_go_straight(motion, body, context)) route = {};
  const std::optional<Waypoint> next = route.advance(motion, context.space(), body);
  const Vec3 point = next ? next->position : command.position;
  const Vec3 onwards =
      levels::unit_or(levels::flattened(point - motion.position, motion.up), motion.forward);
  const float reach = std::min(context.rules().player.reach / 2, metres_left(motion));
  if (const auto door =
          levels::door_ahead(context.level(), context.world(),
                             levels::centre_at(motion.position, motion.up, body), onwards, reach)) {
    context.send(context.world().doors[*door].id, OpenDoor{});
  }
  return levels::heading_towards(motion, point);
}

}  // namespace zombs::game::orders
