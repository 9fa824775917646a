#include "actors/game/orders/walk.hpp"

#include "levels/physics/queries.hpp"

namespace zombs::game::orders {

void Walk::ask_for_route(const levels::Motion& motion, const bus::Context& context) {
  checks_at = context.tick() + context.rules().scene.stuck_ticks;
  checked_position = motion.position;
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

Vec3 Walk::heading(const levels::Motion& motion, const BodyRules& body,
                   const bus::Context& context) {
  if (!has_route) return Vec3(0);
  const levels::Space space = context.space();
  const std::optional<Waypoint> next = route.advance(motion, space, body);
  // A route ends in the middle of a cell, which may lie beyond the place.
  const Vec3 way = levels::flattened(command.position - motion.position, motion.up);
  const bool is_last_stretch = !next || (route.points_reversed.size() == 1 &&
                                         space.free_fraction(motion.bounds(body), way) == 1 &&
                                         space.has_floor(motion.position, way, motion.up));
  const Vec3 point = is_last_stretch ? command.position : next->position;
  const Vec3 onwards =
      levels::unit_or(levels::flattened(point - motion.position, motion.up), motion.forward);
  const float reach = std::min(context.rules().player.reach / 2, glm::length(way));
  if (const auto door =
          levels::door_ahead(context.level(), context.world(),
                             levels::centre_at(motion.position, motion.up, body), onwards, reach)) {
    context.send(context.world().doors[*door].id, OpenDoor{});
  }
  return levels::heading_towards(motion, point);
}

}  // namespace zombs::game::orders
