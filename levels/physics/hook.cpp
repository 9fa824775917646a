#include "levels/physics/hook.hpp"

namespace zombs {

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
  // The keys that give this course now will give the same one, turned with the body.
  const auto right_of = [](const Motion& each) {
    return glm::cross(each.forward, direction_of(each.up));
  };
  const Vec3 course = flight->forward * glm::dot(motion.velocity, motion.forward) +
                      right_of(*flight) * glm::dot(motion.velocity, right_of(motion));
  const Stride stride{approach(Vec3(0), course, pace.run_speed), pace.air_acceleration};
  for (Ticks tick = 0; tick < longest_fall && !flight->on_ground; ++tick)
    move(*flight, stride, space, body);
  return flight->on_ground ? flight : std::nullopt;
}

}  // namespace zombs
