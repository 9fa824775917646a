#include "levels/geometry/directions.hpp"

#include <cmath>

namespace zombs::levels {
namespace {

constexpr double half_turn = std::numbers::pi;

double series_sine(double angle) {
  double reduced = angle - 2 * half_turn * std::floor(angle / (2 * half_turn) + 0.5);
  if (std::abs(reduced) > half_turn / 2) reduced = std::copysign(half_turn, reduced) - reduced;
  const double square = reduced * reduced;
  double sum = 0;
  for (const double factorial : {-6227020800.0, 39916800.0, -362880.0, 5040.0, -120.0, 6.0, -1.0}) {
    sum = sum * square - 1 / factorial;
  }
  return reduced * sum;
}

/// For a slope from 0 to 1. Halving the angle twice makes the series converge in five terms.
double series_arctangent(double slope) {
  for (int i = 0; i < 2; ++i) slope /= 1 + std::sqrt(1 + slope * slope);
  const double square = slope * slope;
  return 4 * slope * (1 - square * (1.0 / 3 - square * (0.2 - square * (1.0 / 7 - square / 9))));
}

}  // namespace

Axis nearest_axis(Vec3 direction) {
  // Wider than the rounding of a normalised vector, so that a diagonal is a tie.
  constexpr float tie = 1e-5F;
  int largest = 0;
  for (int dimension = 1; dimension < 3; ++dimension) {
    if (std::abs(direction[dimension]) > std::abs(direction[largest]) + tie) largest = dimension;
  }
  return axis_along(largest, direction[largest] >= 0);
}

Vec3 level_direction(Vec3 direction, Axis up) {
  const Axis any_level_axis = dimension_of(up) == 0 ? Axis::plus_y : Axis::plus_x;
  return unit_or(flattened(direction, up), direction_of(any_level_axis));
}

float sine(float angle) {
  return static_cast<float>(series_sine(angle));
}

float cosine(float angle) {
  return static_cast<float>(series_sine(half_turn / 2 - angle));
}

float arctangent(float y, float x) {
  const double rise = std::abs(y);
  const double run = std::abs(x);
  if (rise == 0 && run == 0) return 0;
  const double acute =
      rise <= run ? series_arctangent(rise / run) : half_turn / 2 - series_arctangent(run / rise);
  return static_cast<float>(std::copysign(x < 0 ? half_turn - acute : acute, y));
}

Vec3 turned(Vec3 direction, Axis up, float angle) {
  const Vec3 left = glm::cross(direction_of(up), direction);
  return level_direction(direction * cosine(angle) + left * sine(angle), up);
}

float angle_between(Vec3 from, Vec3 to, Axis up) {
  return arctangent(glm::dot(glm::cross(from, to), direction_of(up)),
                    glm::dot(flattened(from, up), to));
}

float pitch_of(Vec3 direction, Axis up) {
  return arctangent(glm::dot(direction, direction_of(up)), glm::length(flattened(direction, up)));
}

Vec3 view_direction(Vec3 forward, Axis up, float pitch) {
  return forward * cosine(pitch) + direction_of(up) * sine(pitch);
}

}  // namespace zombs::levels
