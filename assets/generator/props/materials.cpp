#include "assets/generator/props/materials.hpp"

#include <cmath>

#include <glm/common.hpp>
#include <glm/geometric.hpp>

#include "assets/generator/modelling/noise.hpp"
#include "assets/generator/modelling/solid.hpp"

namespace zombs::generator::props {
namespace {

using glm::mix;

glm::vec3 tinted(glm::vec3 colour, glm::vec3 tint, float amount) {
  return colour * mix(glm::vec3(1), tint, amount);
}

/// It runs up a panel and along a top.
float wood_grain(const SurfacePoint& at) {
  const glm::vec3 stretch =
      std::abs(at.normal.y) > 0.8F ? glm::vec3(55, 55, 2.5) : glm::vec3(55, 2.5, 55);
  return 0.6F + 0.8F * fractal_noise(at.part_position * stretch, 4, 2);
}

/// Damp lifts a veneer in strips, from the edges inwards, and blackens it round them.
glm::vec3 peeled(glm::vec3 colour, const SurfacePoint& at, float fleck) {
  constexpr glm::vec3 chipboard{0.2F, 0.175F, 0.125F};
  const float rim = ramp(0.3F, 0, at.to_edge_m);
  const float lift = 0.55F * fractal_noise(at.position * glm::vec3(4, 2, 4), 8, 3) +
                     0.35F * fractal_noise(at.position * glm::vec3(34, 7, 34), 9, 2) + 0.12F * rim;
  colour = tinted(colour, {0.3F, 0.27F, 0.24F}, ramp(0.44F, 0.62F, lift));
  return mix(colour, chipboard * (0.4F + fleck), ramp(0.605F, 0.615F, lift));
}

/// `blotch` and `fleck` are coarse and fine noise.
glm::vec3 worn_colour(const Material& material, const SurfacePoint& at, float blotch, float fleck) {
  constexpr glm::vec3 rust{0.07F, 0.032F, 0.015F};
  constexpr glm::vec3 rust_bloom{0.6F, 0.4F, 0.2F};
  const float edge = ramp(0.03F, 0, at.to_edge_m);
  const glm::vec3 colour = material.colour;
  switch (material.ageing) {
    case Ageing::chips: {
      const float damage = 0.72F * blotch + 0.26F * fleck + 0.09F * edge;
      return mix(tinted(colour, rust_bloom, ramp(0.52F, 0.72F, damage)), rust * (0.5F + fleck),
                 ramp(0.66F, 0.7F, damage));
    }
    case Ageing::tarnishes:
      return mix(colour * (0.85F + 0.3F * fleck + 0.3F * edge), rust,
                 0.8F * ramp(0.58F, 0.74F, 0.7F * blotch + 0.3F * fleck));
    case Ageing::stains: {
      const float fold = value_noise(at.position * glm::vec3(15, 3, 5) + 2 * blotch, 3);
      const float crease = 0.78F + 0.5F * std::abs(fold - 0.5F) + 0.25F * fold;
      const float tide = ramp(0.6F, 0.62F, blotch) * (1 - 0.4F * ramp(0.62F, 0.68F, blotch));
      return tinted(colour * crease, {0.62F, 0.48F, 0.26F}, 0.4F * tide);
    }
    case Ageing::scuffs:
      return mix(colour, colour + 0.03F, ramp(0.55F, 0.9F, 0.5F * (fleck + blotch) + 0.25F * edge));
    case Ageing::shows_grain:
      return tinted(colour * wood_grain(at), glm::vec3(0.45F), edge * ramp(0.3F, 0.8F, fleck));
    case Ageing::peels: return peeled(colour * wood_grain(at), at, fleck);
    case Ageing::clouds: return colour + 0.035F * ramp(0.4F, 0.8F, blotch + 0.2F * edge);
    case Ageing::crumbles:
      return colour * (0.45F + 0.5F * blotch + 0.6F * fleck + 0.5F * edge * fleck) *
             mix(1.F, 0.45F, ramp(0.012F, 0, std::abs(blotch - 0.45F)));
    case Ageing::fades:
      return colour * (0.75F + 0.2F * blotch + 0.15F * ramp(0.3F, 2.F, at.position.y));
    case Ageing::shines:
    case Ageing::glows: return colour;
    case Ageing::frosts: {
      // Frost is thickest low down, where the cold liquid stands.
      const float cold = 0.35F * blotch + 0.55F * fleck + 0.35F * ramp(0.14F, 0, at.position.y);
      return mix(colour, {0.55F, 0.72F, 0.85F}, 0.8F * ramp(0.42F, 0.75F, cold));
    }
  }
  return colour;
}

}  // namespace

glm::vec3 aged_colour(const Material& material, const SurfacePoint& at) {
  const float blotch = fractal_noise(at.position * 5.F, 1, 3);
  const float fleck = fractal_noise(at.position * 42.F, 2, 2);
  if (material.ageing >= Ageing::frosts) return worn_colour(material, at, blotch, fleck);
  const float runs = fractal_noise(at.position * glm::vec3(24, 1.6, 24), 5, 2);
  const float upright = 1 - std::abs(at.normal.y);
  const float splashed = ramp(0.45F, 0, at.position.y);
  // Runs all over bare metal would make it look like planks.
  const float run_share = material.ageing == Ageing::tarnishes ? 0.2F : 0.55F;
  const float dirt = mix(1 - blotch, mix(blotch, runs, run_share), upright) + 0.12F * splashed;
  return tinted(worn_colour(material, at, blotch, fleck), {0.42F, 0.34F, 0.22F},
                0.85F * ramp(0.36F, 0.82F, dirt));
}

glm::vec3 bloodied(glm::vec3 colour, const Bloodstain& stain, glm::vec3 position) {
  glm::vec3 offset = (position - stain.centre) / stain.radius_m;
  if (offset.x * offset.x + offset.z * offset.z > 4) return colour;
  // Below its source, blood runs on in threads.
  if (offset.y < 0)
    offset.y /= 1 + 4 * ramp(0.5F, 0.9F, value_noise(position * glm::vec3(45, 1, 45), 6));
  const float depth = 1 - glm::length(offset) +
                      1.7F * (fractal_noise(position * (2.6F / stain.radius_m), 7) - 0.5F);
  const glm::vec3 soaked = tinted(colour, {0.28F, 0.04F, 0.025F},
                                  0.3F * ramp(-0.3F, 0.F, depth) + 0.7F * ramp(0.F, 0.08F, depth));
  return mix(soaked, {0.04F, 0.003F, 0.003F}, ramp(0.05F, 0.5F, depth));
}

}  // namespace zombs::generator::props
