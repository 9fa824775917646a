#pragma once

// Spheres, boxes and lines, and the five tests between them. Touching counts as overlapping.

#include <optional>

#include "levels/geometry/directions.hpp"

namespace zombs::levels {

struct Sphere {
  Vec3 centre{};
  float radius = 0;
};

/// Aligned with the axes.
struct Box {
  Vec3 min{};
  Vec3 max{};

  static Box around(Vec3 centre, Vec3 half_size) {
    return {centre - half_size, centre + half_size};
  }

  /// The box of an upright body.
  [[gnu::always_inline]] static Box standing(Vec3 feet, Axis up, float radius, float height) {
    const Vec3 girth = flattened(Vec3(radius), up);
    const Vec3 top = feet + direction_of(up) * height;
    return {glm::min(feet, top) - girth, glm::max(feet, top) + girth};
  }

  Vec3 centre() const { return (min + max) * 0.5F; }
  Vec3 half_size() const { return (max - min) * 0.5F; }
  Box moved(Vec3 by) const { return {min + by, max + by}; }
  Box grown(Vec3 by) const { return {min - by, max + by}; }
  /// All that the box passes through on its way, and more if the way is slanted.
  Box stretched(Vec3 by) const { return {glm::min(min, min + by), glm::max(max, max + by)}; }
};

struct Line {
  Vec3 from{};
  Vec3 to{};

  Vec3 at(float fraction) const { return from + (to - from) * fraction; }
};

/// Where a line first meets something. One that starts inside meets it at once, head on.
struct Contact {
  float fraction = 0;  ///< From 0 at the line's start to 1 at its end.
  Vec3 normal{};
};

bool overlap(const Sphere& first, const Sphere& second);
bool overlap(const Box& box, const Sphere& sphere);

inline bool overlap(const Box& first, const Box& second) {
  return first.min.x <= second.max.x && second.min.x <= first.max.x &&
         first.min.y <= second.max.y && second.min.y <= first.max.y &&
         first.min.z <= second.max.z && second.min.z <= first.max.z;
}

std::optional<Contact> first_contact(const Line& line, const Sphere& sphere);
std::optional<Contact> first_contact(const Line& line, const Box& box);

/// Replaces `best` with `other` if that comes first along their line, and says whether it did.
inline bool keep_nearer(std::optional<Contact>& best, const std::optional<Contact>& other) {
  if (!other || (best && best->fraction <= other->fraction)) return false;
  best = other;
  return true;
}

}  // namespace zombs::levels
