#include "assets/generator/modelling/solid.hpp"

#include <glm/common.hpp>
#include <glm/geometric.hpp>
#include <glm/matrix.hpp>

namespace zombs::generator {
namespace {

constexpr float nothing_yet = 100;

float largest_of(glm::vec3 values) {
  return std::max(std::max(values.x, values.y), values.z);
}

float rod_distance(const Shape& rod, glm::vec3 point) {
  const glm::vec3 axis = rod.to - rod.from;
  const float along = glm::dot(point - rod.from, axis) / glm::dot(axis, axis);
  const float within = std::clamp(along, 0.0F, 1.0F);
  const bool has_flat_ends = rod.kind == Shape::Kind::cylinder;
  const glm::vec3 offset = point - rod.from - axis * (has_flat_ends ? along : within);
  const float radius = glm::mix(rod.from_radius, rod.to_radius, within);
  const float side = (glm::length(offset / rod.size) - radius) * -largest_of(-rod.size);
  if (!has_flat_ends) return side;
  return smooth_intersection(side, (std::abs(along - 0.5F) - 0.5F) * glm::length(axis), rod.blend);
}

/// Exact on the surface, and near enough elsewhere.
float ellipsoid_distance(glm::vec3 offset, glm::vec3 radii) {
  const glm::vec3 scaled = offset / radii;
  const float level = glm::length(scaled);
  if (level == 0) return largest_of(-radii);
  return level * (level - 1) / glm::length(scaled / radii);
}

float box_distance(glm::vec3 offset, glm::vec3 half_size, float corner_radius) {
  const glm::vec3 beyond = glm::abs(offset) - half_size + corner_radius;
  return glm::length(glm::max(beyond, 0.0F)) + std::min(largest_of(beyond), 0.0F) - corner_radius;
}

/// How far a shape reaches from the line between its ends.
float girth_of(const Shape& shape) {
  if (shape.kind == Shape::Kind::ellipsoid) return largest_of(shape.size);
  if (shape.kind == Shape::Kind::box) return glm::length(shape.size);
  return std::max(shape.from_radius, shape.to_radius) * largest_of(shape.size);
}

}  // namespace

void Extent::include(const Extent& other) {
  low = glm::min(low, other.low);
  high = glm::max(high, other.high);
}

float Extent::distance(glm::vec3 point) const {
  return glm::distance(point, glm::clamp(point, low, high));
}

Shape capsule(glm::vec3 from, float from_radius, glm::vec3 to, float to_radius) {
  return {Shape::Kind::capsule, from, to, from_radius, to_radius};
}

Shape cylinder(glm::vec3 from, float from_radius, glm::vec3 to, float to_radius) {
  return {Shape::Kind::cylinder, from, to, from_radius, to_radius};
}

Shape ellipsoid(glm::vec3 centre, glm::vec3 radii) {
  return {.kind = Shape::Kind::ellipsoid, .from = centre, .to = centre, .size = radii};
}

Shape rounded_box(glm::vec3 centre, glm::vec3 half_size, float corner_radius) {
  return {Shape::Kind::box, centre, centre, corner_radius, corner_radius, half_size};
}

Shape Shape::blended(float width) const {
  Shape shape = *this;
  shape.blend = width;
  return shape;
}

Shape Shape::carved(float width) const {
  Shape shape = blended(width);
  shape.carves = true;
  return shape;
}

Shape Shape::squashed(glm::vec3 factors) const {
  Shape shape = *this;
  shape.size = factors;
  return shape;
}

float Shape::distance(glm::vec3 point) const {
  if (kind == Kind::ellipsoid) return ellipsoid_distance(point - from, size);
  if (kind == Kind::box) return box_distance(point - from, size, from_radius);
  return rod_distance(*this, point);
}

void Solid::add(const Shape& shape, const glm::mat4& placement) {
  const glm::vec3 from = placement * glm::vec4(shape.from, 1);
  const glm::vec3 to = placement * glm::vec4(shape.to, 1);
  const float girth = girth_of(shape);
  shapes_.push_back({.centre = (from + to) / 2.0F,
                     .reach = glm::distance(from, to) / 2 + girth + shape.blend,
                     .to_local = glm::mat4x3(glm::inverse(placement)),
                     .shape = shape});
  if (shape.carves) return;
  extent_.include(Extent{glm::min(from, to), glm::max(from, to)}.grown(girth + shape.blend / 4));
}

inline float Solid::Placed::applied_to(float nearest, glm::vec3 point) const {
  const glm::vec3 offset = point - centre;
  const float matters_within = reach + std::max(shape.carves ? -nearest : nearest, 0.0F);
  if (glm::dot(offset, offset) > matters_within * matters_within) return nearest;
  return shape.carves ? smooth_intersection(nearest, -distance(point), shape.blend)
                      : smooth_union(nearest, distance(point), shape.blend);
}

float Solid::distance(glm::vec3 point) const {
  float nearest = nothing_yet;
  for (const Placed& placed : shapes_) nearest = placed.applied_to(nearest, point);
  return nearest;
}

float Solid::distance(glm::vec3 point, const Selection& selection) const {
  float nearest = nothing_yet;
  for (const std::uint16_t index : selection) nearest = shapes_[index].applied_to(nearest, point);
  return nearest;
}

Solid::Selection Solid::select(glm::vec3 centre, float radius) const {
  const float nearest = distance(centre);
  Selection selection;
  // Backwards, because a shape also matters if one that comes after it melts into it.
  float blend = 0;
  for (auto index = static_cast<std::uint16_t>(shapes_.size()); index-- > 0;) {
    const Placed& placed = shapes_[index];
    const float own_blend = std::max(blend, placed.shape.blend);
    const float limit =
        std::max(placed.shape.carves ? -nearest : nearest, 0.0F) + 2 * radius + own_blend;
    if (glm::distance(centre, placed.centre) - placed.reach > limit ||
        placed.distance(centre) > limit)
      continue;
    selection.push_back(index);
    blend = own_blend;
  }
  std::ranges::reverse(selection);
  return selection;
}

}  // namespace zombs::generator
