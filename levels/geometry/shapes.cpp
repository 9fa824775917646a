#include "levels/geometry/shapes.hpp"

#include <algorithm>
#include <cmath>

namespace zombs::levels {
namespace {

Contact head_on(const Line& line) {
  return {0, unit_or(line.from - line.to, Vec3(0))};
}

}  // namespace

bool overlap(const Sphere& first, const Sphere& second) {
  const float reach = first.radius + second.radius;
  return length_squared(first.centre - second.centre) <= reach * reach;
}

bool overlap(const Box& box, const Sphere& sphere) {
  return overlap(Sphere{glm::clamp(sphere.centre, box.min, box.max), 0}, sphere);
}

std::optional<Contact> first_contact(const Line& line, const Sphere& sphere) {
  if (overlap(Sphere{line.from, 0}, sphere)) return head_on(line);
  const Vec3 travel = line.to - line.from;
  const float travel_squared = length_squared(travel);
  if (travel_squared == 0) return std::nullopt;
  // Working from the point of closest approach keeps its precision for a small, distant sphere.
  const float closest = glm::dot(sphere.centre - line.from, travel) / travel_squared;
  const float depth_squared =
      sphere.radius * sphere.radius - length_squared(line.at(closest) - sphere.centre);
  if (closest < 0 || depth_squared < 0) return std::nullopt;
  const float fraction = std::max(0.0F, closest - std::sqrt(depth_squared / travel_squared));
  if (fraction > 1) return std::nullopt;
  return Contact{fraction, unit_or(line.at(fraction) - sphere.centre, head_on(line).normal)};
}

std::optional<Contact> first_contact(const Line& line, const Box& box) {
  const Vec3 travel = line.to - line.from;
  std::optional<Axis> face;
  float enters = 0;
  float leaves = 1;
  for (int dimension = 0; dimension < 3; ++dimension) {
    const float to_min = box.min[dimension] - line.from[dimension];
    const float to_max = box.max[dimension] - line.from[dimension];
    if (travel[dimension] == 0) {
      if (to_min > 0 || to_max < 0) return std::nullopt;
      continue;
    }
    const bool rising = travel[dimension] > 0;
    const float near = (rising ? to_min : to_max) / travel[dimension];
    if (near >= enters) {
      enters = near;
      face = axis_along(dimension, !rising);
    }
    leaves = std::min(leaves, (rising ? to_max : to_min) / travel[dimension]);
  }
  if (enters > leaves) return std::nullopt;
  return face ? Contact{enters, direction_of(*face)} : head_on(line);
}

}  // namespace zombs::levels
