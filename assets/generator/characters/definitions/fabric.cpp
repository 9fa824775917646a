#include "assets/generator/characters/definitions/fabric.hpp"

#include <glm/geometric.hpp>

namespace zombs::generator::characters {

Paint cloth(const SurfacePoint& spot, glm::vec3 colour) {
  Paint paint{colour, 0.03};
  paint.mottle(spot.grain(140, 70), 0.1);
  paint.tint({0.76, 0.73, 0.68}, ramp(0.45, 0.72, spot.grain({11, 6, 11}, 71)));
  paint.tint({0.55, 0.48, 0.4}, ramp(0.35, 0, spot.position().y));
  sew(paint, spot.local(Bone::upper_arm).y + 0.012F,
      0.45F * ramp(0.11, 0.13, std::abs(spot.position().z)) * ramp(1.3, 1.33, spot.position().y));
  return paint;
}

void soil(Paint& paint, const SurfacePoint& spot, int seed) {
  paint.tint({0.6, 0.48, 0.33}, ramp(0.42, 0.7, spot.grain(6, seed)));
  paint.tint({0.58, 0.5, 0.4}, ramp(0.52, 0.7, spot.grain({26, 3, 26}, seed + 1)));
  paint.tint({0.3, 0.07, 0.05},
             ramp(0.68, 0.74, spot.grain(75, seed + 2)) * ramp(0.4, 0.6, spot.grain(5, seed + 3)));
  paint.bloody(spot, 0.55F * spot.near(Bone::chest, {0.12, 0.34, 0}, {0.18, 0.4, 0.14}) +
                         0.5F * ramp(0.6, 0.8, spot.grain(7, seed + 4)));
}

void wound(Paint& paint, const SurfacePoint& spot, Bone bone, glm::vec3 centre, float radius) {
  const float from_centre = glm::distance(spot.local(bone), centre) / radius;
  if (from_centre > 6) return;
  paint.bloody(spot, 0.75F * spot.near(bone, centre - glm::vec3(0, radius, 0),
                                       glm::vec3(2, 4.5, 2) * radius));
  const float edge = from_centre + 1.1F * (spot.grain(50, 72) - 0.5F);
  paint.darken(0.25, stripe(edge - 1, 0.22));
  if (edge > 1) return;
  paint = {{0.085, 0.008, 0.006}, 0.85};
  paint.mottle(spot.grain({45, 130, 45}, 73), 1);
  paint.cover({0.24, 0.14, 0.08}, ramp(0.62, 0.72, spot.grain(85, 74)));
  paint.darken(0.2, ramp(0.7, 1, edge));
}

Paint wound_gauze(const SurfacePoint& spot, glm::vec2 turns) {
  Paint paint{{0.5, 0.48, 0.42}};
  paint.darken(0.45, stripe(turns.y + 0.001F, 0.0025));
  paint.darken(0.82, ribs(turns.y > 0 ? turns.y : turns.x, 0.005));
  paint.tint({0.72, 0.62, 0.46}, ramp(0.4, 0.7, spot.grain(35, 41)));
  return paint;
}

void sew(Paint& paint, float offset, float mask) {
  paint.darken(0.35, mask * stripe(offset, 0.004));
  paint.tint({1.6, 1.5, 1.3}, mask * stripe(std::abs(offset) - 0.0065F, 0.003));
}

float patch(const SurfacePoint& spot, glm::vec2 centre, glm::vec2 half_size) {
  const glm::vec3 chest = spot.local(Bone::chest);
  const float outside = std::max(std::abs(chest.y - centre.x) - half_size.x,
                                 std::abs(chest.z - centre.y) - half_size.y);
  return chest.x > 0 ? ramp(0.0015, -0.0015, outside) : 0;
}

void pocket(Paint& paint, const SurfacePoint& spot, glm::vec2 centre, glm::vec2 half_size) {
  paint.darken(0.55, patch(spot, centre, half_size + 0.003F) - patch(spot, centre, half_size));
  paint.darken(0.35, patch(spot, {centre.x + half_size.x, centre.y}, {0.003, half_size.y}));
}

void badge(Paint& paint, const SurfacePoint& spot, glm::vec2 centre) {
  paint.darken(0.4, patch(spot, centre - glm::vec2(0.003, 0), {0.021, 0.029}));
  paint.cover({0.62, 0.62, 0.58}, patch(spot, centre, {0.019, 0.027}));
  paint.cover({0.02, 0.12, 0.4}, patch(spot, centre + glm::vec2(0.014, 0), {0.005, 0.027}));
  paint.cover({0.2, 0.11, 0.07}, patch(spot, centre + glm::vec2(-0.005, 0.015), {0.01, 0.008}));
  for (const float line : {0.0F, -0.01F}) {
    paint.darken(0.3, patch(spot, centre + glm::vec2(line, -0.01), {0.0015, 0.012}));
  }
}

float bunching(glm::vec3 in_limb, int seed) {
  return creases({in_limb.x * 13, in_limb.y * 36 + in_limb.z * 14, in_limb.z * 13}, seed);
}

float on_sleeve(const SurfacePoint& spot) {
  const glm::vec3 arm = spot.local(Bone::upper_arm);
  const float girth = 0.11F + 0.1F * std::max(-arm.y - 0.25F, 0.0F);
  return ramp(0.01, -0.03, arm.y) *
         ramp(girth + 0.02F, girth - 0.02F, std::hypot(arm.x, 1.3F * arm.z));
}

}  // namespace zombs::generator::characters
