#pragma once

// Axes, angles and view directions. Every function works for any up axis.

#include <numbers>

#include <glm/common.hpp>
#include <glm/geometric.hpp>

#include "messages/values/values.hpp"

namespace zombs::levels {

inline constexpr float pi = std::numbers::pi_v<float>;

inline constexpr std::array all_axes = {Axis::plus_x,  Axis::minus_x, Axis::plus_y,
                                        Axis::minus_y, Axis::plus_z,  Axis::minus_z};

/// The up axis of a level's layers, doors and furniture, and of every character without a hook.
inline constexpr Axis level_up = Axis::plus_y;

/// 0, 1 or 2: the index into a vector.
constexpr int dimension_of(Axis axis) {
  return static_cast<int>(axis) / 2;
}

constexpr int sign_of(Axis axis) {
  return static_cast<int>(axis) % 2 == 0 ? 1 : -1;
}

constexpr Axis opposite(Axis axis) {
  return static_cast<Axis>(static_cast<unsigned>(axis) ^ 1U);
}

constexpr Axis axis_along(int dimension, bool positive) {
  return static_cast<Axis>(dimension * 2 + (positive ? 0 : 1));
}

// A vector that is written a component at a time, at an index or as a function's result, stalls
// the processor when it is read whole. So the hottest helpers are inlined, and index no vector.

[[gnu::always_inline]] inline Cell step_of(Axis axis) {
  static constexpr std::array<Cell, all_axes.size()> steps{
      {{1, 0, 0}, {-1, 0, 0}, {0, 1, 0}, {0, -1, 0}, {0, 0, 1}, {0, 0, -1}}};
  return steps[static_cast<std::size_t>(axis)];
}

[[gnu::always_inline]] inline Vec3 direction_of(Axis axis) {
  return Vec3(step_of(axis));
}

/// The axis of the largest component. Ties go to X, then Y.
Axis nearest_axis(Vec3 direction);

/// `vector` without its part along `up`.
[[gnu::always_inline]] inline Vec3 flattened(Vec3 vector, Axis up) {
  const int vertical = dimension_of(up);
  return {vertical == 0 ? 0 : vector.x, vertical == 1 ? 0 : vector.y, vertical == 2 ? 0 : vector.z};
}

inline float length_squared(Vec3 vector) {
  return glm::dot(vector, vector);
}

/// `vector` at length 1, or `fallback` if it is too short to have a direction.
[[gnu::always_inline]] inline Vec3 unit_or(Vec3 vector, Vec3 fallback) {
  constexpr float shortest = 1e-6F;
  const float length = glm::length(vector);
  return length > shortest ? vector / length : fallback;
}

/// A unit vector level with the floor, as near to `direction` as there is one.
Vec3 level_direction(Vec3 direction, Axis up);

/// `from`, moved at most `step` towards `to`.
[[gnu::always_inline]] inline Vec3 approach(Vec3 from, Vec3 to, float step) {
  const float gap = glm::length(to - from);
  return gap <= step ? to : from + (to - from) * (step / gap);
}

constexpr float radians(float degrees) {
  return degrees * pi / 180;
}

// The C library chooses its sine by processor, and the choices may differ in the last bit. These
// use only arithmetic that IEEE 754 pins down, so a recording replays on another machine.
float sine(float angle);
float cosine(float angle);
float arctangent(float y, float x);

/// `direction` turned to the left about `up`.
Vec3 turned(Vec3 direction, Axis up, float angle);

/// The angle from `from` to `to` as seen from above, between -pi and pi. Left is positive.
float angle_between(Vec3 from, Vec3 to, Axis up);

/// How far `direction` points above the floor.
float pitch_of(Vec3 direction, Axis up);

/// The view direction of a character that faces `forward` and looks `pitch` above the floor.
Vec3 view_direction(Vec3 forward, Axis up, float pitch);

}  // namespace zombs::levels
