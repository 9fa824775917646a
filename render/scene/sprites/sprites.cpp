#include "render/scene/sprites/sprites.hpp"

#include <algorithm>

#include <glm/ext/vector_float2.hpp>
#include <glm/ext/vector_int2.hpp>
#include <glm/geometric.hpp>

#include "render/scene/style/chance.hpp"

namespace zombs::render::scene {
namespace {

constexpr float lying_lift_metres = 0.012F;

/// Round bulges, one in each of `period` x `period` squares: 1 at their tops, about 0 between.
float bulges_at(glm::vec2 place, int period, std::uint32_t seed) {
  place *= period;
  float nearest = 1;
  for (int neighbour = 0; neighbour < 9; ++neighbour) {
    const glm::ivec2 square = glm::ivec2(place) + glm::ivec2(neighbour % 3, neighbour / 3) - 1;
    const glm::ivec2 wrapped = (square + period) % period;
    Chance chance((seed * period + wrapped.y) * period + wrapped.x);
    const glm::vec2 top = glm::vec2(square) + glm::vec2{chance.between(0, 1), chance.between(0, 1)};
    nearest = std::min(nearest, glm::distance(top, place));
  }
  return 1 - nearest;
}

/// A small picture that repeats, from which sprite.frag shapes clouds: swirls in red and green, and
/// billows in blue.
assets::Image make_cloud_noise() {
  constexpr int side = 128;
  assets::Image image{side, side};
  for (int texel = 0; texel < side * side; ++texel) {
    const glm::vec2 place = glm::vec2(glm::ivec2(texel % side, texel / side)) / float{side};
    const float billow = 0.5F * bulges_at(place, 5, 1) + 0.32F * bulges_at(place, 11, 2) +
                         0.18F * bulges_at(place, 25, 3);
    for (const float level :
         {bulges_at(place, 7, 4), bulges_at(place, 8, 5), 2 * billow - 0.6F, 1.0F}) {
      image.rgba.push_back(static_cast<std::uint8_t>(255 * glm::clamp(level, 0.0F, 1.0F)));
    }
  }
  return image;
}

}  // namespace

gl::GpuMesh make_unit_quad(gl::Attributes instance) {
  gl::GpuMesh quad({2}, instance);
  quad.set_vertices(std::vector<glm::vec2>{{-1, -1}, {1, -1}, {1, 1}, {-1, 1}});
  quad.set_quad_indices(4);
  return quad;
}

Sprites::Sprites() : noise_(make_cloud_noise(), gl::Quality::low) {}

void Sprites::begin(const CameraView& view) {
  view_ = view;
  lying_.clear();
  airborne_.clear();
  has_clouds_ = false;
}

void Sprites::add(const Sprite& sprite) {
  airborne_.push_back(sprite);
  has_clouds_ |= sprite.cloud.raggedness > 0;
}

void Sprites::add_facing(Sprite sprite, float radius, Vec3 streak) {
  const Vec3 to_lens = levels::unit_or(view_.position - sprite.centre, -view_.ahead);
  const Vec3 across = levels::unit_or(glm::cross(streak, to_lens), view_.right());
  sprite.across = across * radius;
  sprite.along = glm::cross(to_lens, across) * radius + streak;
  add(sprite);
}

void Sprites::add_glow(Vec3 centre, float radius, Vec3 light) {
  add_facing({.centre = centre, .tint = {light, 0}}, radius);
}

void Sprites::add_lying(Sprite sprite, float radius, Axis up) {
  sprite.centre += levels::direction_of(up) * lying_lift_metres;
  sprite.across = levels::level_direction({1, 0, 0}, up) * radius;
  sprite.along = glm::cross(levels::direction_of(up), sprite.across);
  lying_.push_back(sprite);
}

void Sprites::add_shadow(Vec3 centre, Vec3 ahead, Vec3 right, float squareness) {
  const Vec3 lift = glm::normalize(glm::cross(right, ahead)) * lying_lift_metres;
  lying_.push_back({centre + lift, right, ahead, {0, 0, 0, 0.7F}, 0, squareness});
}

int Sprites::draw_beyond(float metres) {
  const auto nearness = [&](const Sprite& sprite) {
    return -levels::length_squared(sprite.centre - view_.position);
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
  noise_.bind(gl::Sampler::noise);
  quad_.set_instances(sprites);
  return quad_.draw(sprites.size());
}

}  // namespace zombs::render::scene
