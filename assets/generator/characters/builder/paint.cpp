#include "assets/generator/characters/builder/paint.hpp"

#include <numbers>

#include <glm/common.hpp>
#include <glm/geometric.hpp>

#include "assets/generator/modelling/noise.hpp"

namespace zombs::generator::characters {

glm::vec3 SurfacePoint::local(Bone bone) const {
  return to_bones_[bone_index(bone, is_left() ? Side::left : Side::right)] *
         glm::vec4(position_, 1);
}

glm::vec3 SurfacePoint::folded(Bone bone) const {
  const glm::vec3 point = local(bone);
  return {point.x, point.y, std::abs(point.z)};
}

float SurfacePoint::grain(glm::vec3 frequency, int seed) const {
  return fractal_noise(position_ * frequency, seed * 16);
}

float SurfacePoint::near(Bone bone, glm::vec3 centre, glm::vec3 radii) const {
  return ramp(1, 0, glm::length((local(bone) - centre) / radii));
}

float stripe(float offset, float half_width) {
  return ramp(half_width, 0, std::abs(offset));
}

float ribs(float offset, float period) {
  return 0.5F + 0.5F * std::cos(2 * std::numbers::pi_v<float> * offset / period);
}

float creases(glm::vec3 point, int seed) {
  const float off_crest = 2 * value_noise(point, seed) - 1;
  return 0.5F - std::sqrt(off_crest * off_crest + 0.01F);
}

void Paint::cover(glm::vec3 coat, float mask) {
  colour = glm::mix(colour, coat, std::clamp(mask, 0.0F, 1.0F));
}

void Paint::tint(glm::vec3 filter, float mask) {
  cover(colour * filter, mask);
}

void Paint::mottle(float grain, float strength) {
  colour *= std::max(1 + (grain - 0.5F) * 3 * strength, 0.0F);
}

void Paint::bloody(const SurfacePoint& spot, float mask) {
  if (mask <= 0) return;
  const float runs = spot.grain({48, 7, 48}, 90) + 0.3F * (spot.grain(130, 91) - 0.5F);
  const float soaked = std::min(mask, 1.0F) * 0.75F + (runs - 0.5F) * ramp(0, 0.15, mask);
  tint({0.42, 0.17, 0.1}, 0.85F * ramp(0.14, 0.36, soaked));
  const float wet = ramp(0.33, 0.43, soaked);
  const float clotted = ramp(0.35, 0.65, spot.grain({30, 14, 30}, 92));
  cover(glm::mix(glm::vec3(0.05, 0.004, 0.003), glm::vec3(0.011, 0.002, 0.002), clotted), wet);
  gloss = glm::mix(gloss, 0.85F - 0.5F * clotted, wet);
}

}  // namespace zombs::generator::characters
