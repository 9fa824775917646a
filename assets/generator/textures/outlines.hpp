#pragma once

// Flat shapes as signed distances: negative inside.

#include <cmath>
#include <string>
#include <vector>

#include <glm/geometric.hpp>
#include <glm/vec2.hpp>

#include "assets/generator/textures/texel.hpp"

namespace zombs::generator::textures {

inline float to_rectangle(glm::vec2 point, glm::vec2 centre, glm::vec2 half_size) {
  const glm::vec2 beyond = glm::abs(point - centre) - half_size;
  return std::max(beyond.x, beyond.y);
}

inline float to_disc(glm::vec2 point, glm::vec2 centre, float radius) {
  return glm::distance(point, centre) - radius;
}

/// Exact only on its outline.
inline float to_oval(glm::vec2 point, glm::vec2 centre, glm::vec2 radii) {
  return (glm::length((point - centre) / radii) - 1) * std::min(radii.x, radii.y);
}

/// A disc whose edge goes in and out `lobes` times, by `depth` of its radius.
inline float to_rosette(glm::vec2 point, glm::vec2 centre, float radius, int lobes, float depth) {
  const glm::vec2 offset = point - centre;
  const float distance = glm::length(offset);
  if (distance > 2 * radius) return distance - radius;
  return distance - radius * (1 + depth * std::cos(lobes * std::atan2(offset.x, offset.y)));
}

inline float to_stroke(glm::vec2 point, glm::vec2 from, glm::vec2 to, float radius) {
  const glm::vec2 along = to - from;
  const float part = std::clamp(glm::dot(point - from, along) / glm::dot(along, along), 0.F, 1.F);
  return glm::distance(point, from + along * part) - radius;
}

/// `point` as seen by a shape that stands at `centre`, turned by `radians`.
inline glm::vec2 seen_from(glm::vec2 point, glm::vec2 centre, float radians) {
  const glm::vec2 right(std::cos(radians), std::sin(radians));
  return {glm::dot(point - centre, right), glm::dot(point - centre, {-right.y, right.x})};
}

/// How much of a decal's texel a shape covers.
inline float inside(float distance) {
  return ramp(0.003F, -0.003F, distance);
}

/// A line of block capitals, as a flat shape.
class Lettering {
public:
  Lettering(std::string text, glm::vec2 centre, float height);

  /// The signed distance to the ink.
  float distance(glm::vec2 point) const;

private:
  struct Bar {
    glm::vec2 centre;
    glm::vec2 half_size;
  };

  std::vector<Bar> bars_;
};

}  // namespace zombs::generator::textures
