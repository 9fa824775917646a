#include <cmath>

#include <glm/geometric.hpp>

#include "assets/generator/textures/layers.hpp"

namespace zombs::generator::textures {
namespace {

void add_leaks(Texel& texel, const TexturePoint& at, float strength, int seed) {
  const float drop = 1 - at.metres.y / at.sheet_m.y;
  const float wetness = at.noise({0.9F, 6.F}, 2, seed);
  const float runs = at.noise({0.11F, 3.F}, 4, seed + 1);
  const float wash = ramp(0.4F, 0.85F, 0.6F * wetness + 0.55F * runs + 0.16F - 0.42F * drop);
  texel.soil(rust_tint, strength * wash);
  // Single drips each stop at their own height.
  const float reach = (at.noise({0.022F, 6.F}, 1, seed + 2) + 0.8F * wetness - 1) * 3.2F;
  texel.stain(rust_tint, strength * 0.55F * ramp(0, 0.25F, reach - drop));
}

void add_mould(Texel& texel, const TexturePoint& at, float strength, int seed) {
  const float corner =
      std::max(ramp(0.9F, 0, at.sheet_m.y - at.metres.y), ramp(0.9F, 0, at.metres.y));
  if (corner == 0) return;
  const float colony = at.noise(0.5F, 3, seed) * 0.8F + 0.3F * corner;
  texel.soil(dirt_tint, strength * 0.7F * corner * ramp(0.35F, 0.75F, colony));
  texel.soil(mould_tint, strength * 0.75F * corner *
                             ramp(0.8F, 1.02F, colony + 0.45F * at.noise(0.022F, 2, seed + 1)));
}

void add_scrapes(Texel& texel, const TexturePoint& at, int seed) {
  const float reach = ramp(1.15F, 0.8F, at.metres.y);
  if (reach == 0) return;
  const float scrape = ramp(0.67F, 0.76F, at.noise({0.4F, 0.018F}, 3, seed));
  texel.soil(glm::vec3(0.3F), reach * scrape * ramp(0.45F, 0.6F, at.noise(0.7F, 1, seed + 1)));
}

}  // namespace

float blot(const TexturePoint& at, int seed) {
  const float radius = glm::distance(at.metres, glm::vec2(0.5F));
  return ramp(0.48F, 0, radius) * (0.2F + 1.6F * at.noise(0.22F, 4, seed));
}

void peel(Texel& texel, const TexturePoint& at, float threshold, int seed) {
  const float broad = at.noise({0.75F, 1.F}, 2, seed);
  if (broad < threshold - 0.2F) return;
  const float depth = broad + 0.5F * (at.noise({0.12F, 0.17F}, 4, seed + 1) - 0.5F) - threshold;
  // The finish discolours and curls before it lets go.
  texel.stain(rust_tint, 0.4F * ramp(-0.07F, 0, depth));
  texel.colour *= 1 + 0.7F * ramp(-0.012F, -0.002F, depth);
  texel.height_m += 0.002F * ramp(-0.03F, 0, depth);
  if (depth < 0) return;
  const float mottle = at.noise(0.07F, 3, seed + 2);
  Texel bare{glm::vec3(0.36F, 0.33F, 0.26F) * (0.55F + 0.8F * mottle), 0.06F, -0.0005F};
  bare.cover({glm::vec3(0.19F, 0.165F, 0.13F) * (0.3F + mottle + 0.3F * at.grain(seed)), 0.02F,
              0.003F * mottle - 0.004F},
             ramp(0.06F, 0.066F, depth));
  bare.stain(glm::vec3(0.28F), ramp(0.022F, 0, depth));
  texel.cover(bare, ramp(0, 0.004F, depth));
}

void add_cracks(Texel& texel, const TexturePoint& at, float spacing_m, int seed) {
  const float strain = ramp(0.53F, 0.7F, at.noise(1.3F, 2, seed));
  if (strain == 0) return;
  const float distance_m = at.to_crack(spacing_m, seed + 1);
  const float gap = strain * ramp(0.006F, 0.001F, distance_m);
  texel.soil(dirt_tint, 0.3F * strain * ramp(0.04F, 0, distance_m));
  texel.soil(glm::vec3(0.15F), gap);
  texel.height_m -= 0.0015F * gap;
}

void add_tide_marks(Texel& texel, const TexturePoint& at, float strength, int seed) {
  const float damp = at.noise(1.1F, 4, seed);
  const auto tide = [&](float level) {
    return ramp(level - 0.006F, level, damp) * (0.3F + 0.45F * ramp(level + 0.035F, level, damp));
  };
  texel.stain({0.5F, 0.38F, 0.2F}, strength * tide(0.6F));
  texel.stain({0.5F, 0.38F, 0.2F}, strength * tide(0.68F));
}

void weather_wall(Texel& texel, const TexturePoint& at, float strength, int seed) {
  texel.soil(dirt_tint, strength * 0.45F * ramp(0.4F, 0.8F, at.noise(0.6F, 4, seed)));
  add_leaks(texel, at, strength, seed + 10);
  add_mould(texel, at, strength, seed + 20);
  add_scrapes(texel, at, seed + 30);
}

void weather_floor(Texel& texel, const TexturePoint& at, float strength, int seed) {
  const float broad = at.noise(0.9F, 2, seed);
  const float fine = at.noise(0.13F, 4, seed + 1);
  texel.soil(dirt_tint, strength * ramp(0.4F, 0.7F, 0.55F * broad + 0.45F * fine));
  // A contour of smooth noise curves as a wheel or a heel does.
  const float track = std::abs(at.noise({0.5F, 0.9F}, 1, seed + 2) - 0.55F);
  texel.soil(glm::vec3(0.4F), strength * ramp(0.006F, 0, track) * ramp(0.48F, 0.62F, fine));
  const float wet = ramp(0.41F, 0.37F, 0.8F * broad + 0.2F * fine);
  texel.stain(glm::vec3(0.8F), wet);
  texel.alpha = std::min(texel.alpha * (1 + 0.7F * wet), 1.F);
  if (broad < 0.55F) return;
  const float drop = ramp(1.075F, 1.095F, at.noise(0.035F, 2, seed + 3) + 0.5F * broad);
  texel.cover({old_blood, 0.5F, texel.height_m}, 0.9F * drop);
}

}  // namespace zombs::generator::textures
