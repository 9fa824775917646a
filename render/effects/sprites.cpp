#include "render/effects/sprites.hpp"

#include <algorithm>

#include <glm/ext/vector_float2.hpp>

namespace zombs {

GpuMesh make_unit_quad(Attributes instance) {
  GpuMesh quad({2}, instance);
  quad.set_vertices(std::vector<glm::vec2>{{-1, -1}, {1, -1}, {1, 1}, {-1, 1}});
  quad.set_quad_indices(4);
  return quad;
}

void Sprites::begin(const Lens& lens) {
  lens_ = lens;
  sprites_.clear();
}

void Sprites::add(const Sprite& sprite) {
  sprites_.push_back(sprite);
}

void Sprites::add_facing(Sprite sprite, float radius, Vec3 streak) {
  const Vec3 to_lens = unit_or(lens_.position - sprite.centre, -lens_.ahead);
  const Vec3 across = unit_or(glm::cross(streak, to_lens), lens_.right());
  sprite.across = across * radius;
  sprite.along = glm::cross(to_lens, across) * radius + streak;
  add(sprite);
}

void Sprites::add_glow(Vec3 centre, float radius, Vec3 light) {
  add_facing({.centre = centre, .tint = {light, 0}}, radius);
}

void Sprites::add_shadow(Vec3 centre, Vec3 ahead, Vec3 right, float squareness) {
  const Vec3 lift = glm::normalize(glm::cross(right, ahead)) * 0.012F;
  add({centre + lift, right, ahead, {0, 0, 0, 0.7F}, 0, squareness});
}

void Sprites::draw() {
  std::ranges::stable_sort(sprites_, {}, [&](const Sprite& sprite) {
    return -length_squared(sprite.centre - lens_.position);
  });
  quad_.set_instances(sprites_);
  quad_.draw(sprites_.size());
}

}  // namespace zombs
