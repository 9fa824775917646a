#include "levels/physics/movement.hpp"

#include <cmath>

namespace zombs::levels {
namespace {

/// Moves along one dimension, and says whether something cut the move short.
bool sweep(Motion& motion, int dimension, float distance, const Space& space,
           const BodyRules& body) {
  const float free = space.free_distance(motion.bounds(body), dimension, distance);
  motion.position[dimension] += free;
  if (free == distance) return false;
  motion.velocity[dimension] = 0;
  return true;
}

}  // namespace

Motion motion_of(const Character& character) {
  const bool flies =
      character.activity == Activity::jumping || character.activity == Activity::falling;
  return {character.position, character.velocity, character.forward, Vec3(0), character.up, !flies};
}

Motion standing_at(Vec3 feet, Vec3 forward, Axis up, const Space& space, const BodyRules& body) {
  Motion motion{.position = feet, .forward = level_direction(forward, up), .up = up};
  const auto down = static_cast<float>(-sign_of(up));
  motion.on_ground = space.free_distance(motion.bounds(body), dimension_of(up), down) == 0;
  return motion;
}

[[gnu::flatten]] void move(Motion& motion, const MoveIntent& intent, const Space& space,
                           const BodyRules& body) {
  if (space.has_props()) motion.position += space.way_out_of_props(motion.bounds(body));
  const int vertical = dimension_of(motion.up);
  const auto upwards = static_cast<float>(sign_of(motion.up));
  const float rising = motion.velocity[vertical] * upwards;
  const float next_rising = std::max(rising - body.gravity * tick_seconds, -body.fall_speed);
  motion.velocity = approach(flattened(motion.velocity, motion.up), intent.velocity,
                             intent.acceleration * tick_seconds);
  motion.velocity[vertical] = next_rising * upwards;

  const Vec3 travel = flattened(motion.velocity + intent.drift, motion.up) * tick_seconds;
  motion.bumped = Vec3(0);
  // `fits` allows an overlap of its tolerance. Without this margin, small steps would creep into a
  // wall.
  if (space.fits(motion.bounds(body).stretched(travel + glm::sign(travel) * Space::tolerance))) {
    motion.position += travel;
  } else {
    // The longer component moves first, whatever its dimension, so that a rotated level plays the
    // same.
    std::array order = {(vertical + 1) % 3, (vertical + 2) % 3};
    if (std::abs(travel[order[1]]) > std::abs(travel[order[0]])) std::swap(order[0], order[1]);
    for (const int dimension : order) {
      motion.bumped[dimension] = sweep(motion, dimension, travel[dimension], space, body) ? 1 : 0;
    }
  }
  if (intent.rise) {
    sweep(motion, vertical, *intent.rise * upwards, space, body);
    motion.velocity[vertical] = 0;
    motion.on_ground = true;
    return;
  }
  // The mean of the two speeds makes a jump's arc exact.
  const float rise = (rising + next_rising) / 2 * tick_seconds;
  motion.on_ground = sweep(motion, vertical, rise * upwards, space, body) && rise < 0;
}

Vec3 heading_towards(const Motion& motion, Vec3 target) {
  const Vec3 straight = flattened(target - motion.position, motion.up);
  const Vec3 along = straight * (Vec3(1) - motion.bumped);
  const bool can_slide = glm::length(along) > Space::tolerance;
  return unit_or(can_slide ? along : straight, motion.forward);
}

std::optional<Motion> with_up(const Motion& motion, Axis up, const Space& space,
                              const BodyRules& body) {
  // A quarter turn takes the old up to the new one, and so the new one to the old down.
  const Vec3 new_up = direction_of(up);
  Motion next = motion;
  next.up = up;
  next.forward -= (direction_of(motion.up) + new_up) * glm::dot(motion.forward, new_up);
  next.on_ground = false;
  next.bumped = Vec3(0);

  const Vec3 centre = motion.bounds(body).centre();
  next.position = centre - new_up * (body.height / 2);
  const Box wanted = next.bounds(body);
  const std::optional<Box> room = space.make_room(Box::around(centre, Vec3(body.radius)), wanted);
  if (!room) return std::nullopt;
  next.position += room->min - wanted.min;
  return next;
}

Axis up_after_hook(Vec3 forward, Axis up, HookSide side) {
  const Axis ahead = nearest_axis(forward);
  const Axis right = nearest_axis(glm::cross(direction_of(ahead), direction_of(up)));
  return side == HookSide::forward ? opposite(ahead)
         : side == HookSide::right ? opposite(right)
                                   : right;
}

std::optional<Motion> hook_landing(const Motion& motion, HookSide side, const PaceRules& pace,
                                   const Space& space, const BodyRules& body) {
  constexpr Ticks longest_fall = 4 * ticks_per_second;
  std::optional<Motion> flight =
      with_up(motion, up_after_hook(motion.forward, motion.up, side), space, body);
  if (!flight) return std::nullopt;
  // The player is assumed to keep holding the same keys, so the course turns with the body.
  const auto right_of = [](const Motion& each) {
    return glm::cross(each.forward, direction_of(each.up));
  };
  const Vec3 course = flight->forward * glm::dot(motion.velocity, motion.forward) +
                      right_of(*flight) * glm::dot(motion.velocity, right_of(motion));
  const MoveIntent intent{approach(Vec3(0), course, pace.run_speed), pace.air_acceleration};
  for (Ticks tick = 0; tick < longest_fall && !flight->on_ground; ++tick)
    move(*flight, intent, space, body);
  return flight->on_ground ? flight : std::nullopt;
}

}  // namespace zombs::levels
