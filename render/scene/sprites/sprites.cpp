#include "render/scene/sprites/sprites.hpp"

#include <algorithm>

#include <glm/ext/vector_float2.hpp>

#include "render/scene/sprites/cloud_noise.hpp"

namespace zombs {
namespace {

constexpr float lying_lift_metres = 0.012F;

}  // namespace

GpuMesh make_unit_quad(Attributes instance) {
  GpuMesh quad({2}, instance);
  quad.set_vertices(std::vector<glm::vec2>{{-1, -1}, {1, -1}, {1, 1}, {-1, 1}});
  quad.set_quad_indices(4);
  return quad;
}

Sprites::Sprites() : noise_(make_cloud_noise(), Quality::low) {}

void Sprites::begin(const Lens& lens) {
  lens_ = lens;
  lying_.clear();
  airborne_.clear();
  has_clouds_ = false;
}

void Sprites::add(const Sprite& sprite) {
  airborne_.push_back(sprite);
  has_clouds_ |= sprite.cloud.raggedness > 0;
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

void Sprites::add_lying(Sprite sprite, float radius, Axis up) {
  sprite.centre += direction_of(up) * lying_lift_metres;
  sprite.across = level_direction({1, 0, 0}, up) * radius;
  sprite.along = glm::cross(direction_of(up), sprite.across);
  lying_.push_back(sprite);
}

void Sprites::add_shadow(Vec3 centre, Vec3 ahead, Vec3 right, float squareness) {
  const Vec3 lift = glm::normalize(glm::cross(right, ahead)) * lying_lift_metres;
  lying_.push_back({centre + lift, right, ahead, {0, 0, 0, 0.7F}, 0, squareness});
}

int Sprites::draw_beyond(float metres) {
  const auto nearness = [&](const Sprite& sprite) {
    return -length_squared(sprite.centre - lens_.position);
  };
  std::ranges::stable_sort(airborne_, {}, nearness);
  drawn_ = std::ranges::upper_bound(airborne_, -metres * metres, {}, nearness) - airborne_.begin();
  const int calls = draw(lying_);
  return calls + draw(std::span(airborne_).first(drawn_));
}

int Sprites::draw_the_rest() {
  return draw(std::span(airborne_).subspan(drawn_));
}

int Sprites::draw(std::span<const Sprite> sprites) {
  if (sprites.empty()) return 0;
  noise_.bind(Sampler::noise);
  quad_.set_instances(sprites);
  return quad_.draw(sprites.size());
}

}  // namespace zombs
