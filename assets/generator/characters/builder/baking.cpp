#include <optional>

#include <glm/common.hpp>
#include <glm/geometric.hpp>

#include "assets/generator/characters/builder/stages.hpp"
#include "assets/generator/modelling/meshing.hpp"

namespace zombs::generator::characters {
namespace {

constexpr float on_surface = 0.0003;

/// Where the line through `start` meets the surface, if that is within `reach`.
std::optional<glm::vec3> march(const DistanceField& field, glm::vec3 start, glm::vec3 outward,
                               float reach) {
  constexpr int max_steps = 16;
  float height = 0;
  for (int step = 0; step < max_steps && std::abs(height) < reach; ++step) {
    const float distance = field(start + outward * height);
    if (std::abs(distance) < on_surface) return start + outward * height;
    height -= distance;
  }
  return std::nullopt;
}

glm::vec3 slide_to_surface(const DistanceField& field, glm::vec3 point) {
  for (int step = 0; step < 3; ++step) point -= field_normal(field, point, 0.002) * field(point);
  return point;
}

float finish_as_alpha(const Paint& paint) {
  return paint.glows ? 0.6F : 1 - 0.3F * paint.gloss;
}

}  // namespace

Baker::Baker(const Character& character) : character_(character) {
  for (const PartPlan& part : character.parts) sdfs_.emplace_back(part, character.skeleton);
}

float Baker::openness(int part, glm::vec3 position, glm::vec3 normal) const {
  const PartPlan& own = character_.parts[part];
  const float scale = 1 / std::sqrt(own.magnification);
  float open = 0;
  for (const float full_reach : {0.007F, 0.02F, 0.05F}) {
    const float reach = full_reach * scale;
    const glm::vec3 probe = position + normal * reach;
    float room = reach;
    for (int other = 0; other < std::ssize(sdfs_); ++other) {
      // A held thing comes and goes, so it must leave no shadow behind.
      if (other != part && character_.parts[other].is_held) continue;
      if (sdfs_[other].extent().distance(probe) >= room) continue;
      room = std::min(room, sdfs_[other].distance(probe));
    }
    open += std::max(room, 0.0F) / reach / 3;
  }
  return open;
}

glm::vec4 Baker::bake(int part, const DetailPlan& detail, glm::vec3 position,
                      glm::vec3 normal) const {
  const PartSdf& sdf = sdfs_[part];
  const DistanceField field = [&](glm::vec3 point) { return sdf.distance(point); };
  const bool from_ahead = detail.swell > 0 && character_.parts[part].is_face && normal.x > 0.15F;
  const std::optional<glm::vec3> hit =
      from_ahead ? march(field, position + glm::vec3(0.03, 0, 0), {1, 0, 0}, 0.13)
                 : march(field, position + normal * 0.002F, normal, 0.025F + 4 * detail.swell);
  const glm::vec3 point = hit ? *hit : slide_to_surface(field, position);
  const glm::vec3 true_normal = field_normal(field, point, 0.0007F * detail.coarseness);

  Paint paint = sdf.paint(point);
  if (!paint.glows) {
    const float open = openness(part, point, true_normal);
    const float shading = character_.parts[part].shading;
    paint.darken(0.14, shading * (1 - open * open));
    // Folds too small for the mesh still show if they are lit as from above, where lamps are.
    const glm::vec3 rise(0, 0.012F / character_.parts[part].magnification, 0);
    const float broad_slope = (field(point + rise) - field(point - rise)) / (2 * rise.y);
    paint.colour *= std::clamp(1 + shading * (true_normal.y - broad_slope), 0.5F, 1.4F);
  }
  return {paint.colour, finish_as_alpha(paint)};
}

}  // namespace zombs::generator::characters
