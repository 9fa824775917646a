#include "levels/geometry/props.hpp"

#include <cmath>

namespace zombs::levels {
namespace {

float eased(float part, PropEasing easing) {
  switch (easing) {
    case PropEasing::linear: return part;
    case PropEasing::ease_in: return part * part;
    case PropEasing::ease_out: return part * (2 - part);
    case PropEasing::smooth: break;
  }
  return part * part * (3 - 2 * part);
}

/// Turns a frame about the level line through `edge`, so that its top goes towards `way`.
PropFrame leant(const PropFrame& frame, Vec3 edge, Vec3 way, float angle) {
  if (angle == 0) return frame;
  const Vec3 up = direction_of(level_up);
  const float across = sine(angle);
  const float lost = cosine(angle) - 1;
  const auto turn = [&](Vec3 vector) {
    return vector + (way * lost - up * across) * glm::dot(vector, way) +
           (up * lost + way * across) * glm::dot(vector, up);
  };
  return {edge + turn(frame.origin - edge), turn(frame.forward), turn(frame.up)};
}

}  // namespace

Box PropFrame::bounds(Vec3 size) const {
  const Vec3 extent = glm::abs(forward) * size.x + glm::abs(up) * size.y +
                      glm::abs(glm::cross(forward, up)) * size.z;
  return Box::around(origin + up * (size.y / 2), extent / 2.0F);
}

PropPose pose_at(const PropMove& move, double tick) {
  if (tick >= move.until) return move.to;
  if (tick <= move.since) return move.from;
  const double since = move.since;
  const float part = eased(static_cast<float>((tick - since) / (move.until - since)), move.easing);
  const float turn = angle_between(move.from.forward, move.to.forward, level_up);
  return {glm::mix(move.from.position, move.to.position, part),
          turned(move.from.forward, level_up, turn * part),
          glm::mix(move.from.tilt_degrees, move.to.tilt_degrees, part),
          glm::mix(move.from.roll_degrees, move.to.roll_degrees, part)};
}

PropFrame frame_at(const PropStatus& prop, double tick) {
  const PropPose pose = pose_at(prop.move, tick);
  const Vec3 forward = level_direction(pose.forward, level_up);
  const Vec3 up = direction_of(level_up);
  const auto lean = [&](const PropFrame& frame, Vec3 way, float metres, float degrees) {
    const Vec3 edge = pose.position + way * std::copysign(metres / 2, degrees);
    return leant(frame, edge, way, radians(degrees));
  };
  const PropFrame rolled =
      lean({pose.position, forward, up}, glm::cross(forward, up), prop.size.z, pose.roll_degrees);
  return lean(rolled, forward, prop.size.x, pose.tilt_degrees);
}

void update_bounds(PropStatus& prop, Ticks tick) {
  const Box bounds = frame_at(prop, tick).bounds(prop.size);
  prop.low = bounds.min;
  prop.high = bounds.max;
}

}  // namespace zombs::levels
