#include "assets/generator/props/ambient_occlusion.hpp"

#include <cmath>

#include <glm/geometric.hpp>
#include <glm/matrix.hpp>

#include "assets/generator/modelling/solid.hpp"

namespace zombs::generator::props {
namespace {

constexpr int light_count = 40;
constexpr int shadow_map_side = 160;

/// Evenly spread on a spiral, from overhead to some way below the horizon: floors are dark.
glm::vec3 light_direction(int light) {
  constexpr float golden_angle = 2.39996F;
  const float height = 1 - 1.6F * (light + 0.5F) / light_count;
  const float radius = std::sqrt(1 - height * height);
  return {radius * std::cos(light * golden_angle), height, radius * std::sin(light * golden_angle)};
}

float twice_area(glm::vec2 first, glm::vec2 second, glm::vec2 third) {
  return (second.x - first.x) * (third.y - first.y) - (second.y - first.y) * (third.x - first.x);
}

}  // namespace

AmbientOcclusion::AmbientOcclusion(const Prop& prop) {
  Extent extent;
  for (const Panel& panel : prop.panels()) {
    for (const PanelVertex& vertex : panel.vertices)
      extent.include({vertex.position, vertex.position});
  }
  centre_ = (extent.low + extent.high) / 2.F;
  // The margin holds the points that `openness` lifts off the surface.
  texel_m_ = glm::distance(extent.low, extent.high) / (shadow_map_side - 8);
  for (int light = 0; light < light_count; ++light) {
    const glm::vec3 to_light = light_direction(light);
    const glm::vec3 right = glm::normalize(glm::cross({0, 1, 0}, to_light));
    ShadowMap map{
        to_light,
        glm::transpose(glm::mat3(right, glm::cross(to_light, right), to_light)) / texel_m_,
        std::vector<float>(shadow_map_side * shadow_map_side)};
    for (const Panel& panel : prop.panels()) {
      const auto corner = [&](int vertex) {
        return in_texels(map, panel.vertices[vertex].position);
      };
      for (const glm::ivec3 triangle : panel.triangles)
        map.draw({corner(triangle.x), corner(triangle.y), corner(triangle.z)});
    }
    maps_.push_back(std::move(map));
  }
}

float AmbientOcclusion::openness(glm::vec3 position, glm::vec3 normal) const {
  const glm::vec3 lifted = position + normal * texel_m_;
  float offered = 0.001F;
  float received = 0;
  for (const ShadowMap& map : maps_) {
    const float strength = glm::dot(normal, map.to_light);
    if (strength <= 0) continue;
    const glm::vec3 point = in_texels(map, lifted);
    const glm::ivec2 texel(point);
    offered += strength;
    if (map.heights[texel.y * shadow_map_side + texel.x] < point.z + 0.5F) received += strength;
  }
  return received / offered;
}

glm::vec3 AmbientOcclusion::in_texels(const ShadowMap& map, glm::vec3 position) const {
  return map.axes * (position - centre_) + shadow_map_side / 2.F;
}

void AmbientOcclusion::ShadowMap::draw(const std::array<glm::vec3, 3>& corners) {
  const auto& [first, second, third] = corners;
  const float area = twice_area(first, second, third);
  if (area == 0) return;
  const glm::ivec2 low(glm::min(first, glm::min(second, third)));
  const glm::ivec2 high(glm::max(first, glm::max(second, third)));
  for (int row = low.y; row <= high.y; ++row) {
    for (int column = low.x; column <= high.x; ++column) {
      const glm::vec2 point = glm::vec2(column, row) + 0.5F;
      const glm::vec3 weights =
          glm::vec3(twice_area(point, second, third), twice_area(first, point, third),
                    twice_area(first, second, point)) /
          area;
      if (weights.x < 0 || weights.y < 0 || weights.z < 0) continue;
      float& height = heights[row * shadow_map_side + column];
      height = std::max(height, glm::dot(weights, {first.z, second.z, third.z}));
    }
  }
}

}  // namespace zombs::generator::props
