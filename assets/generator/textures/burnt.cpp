#include <cmath>

#include "assets/generator/textures/layers.hpp"
#include "assets/generator/textures/outlines.hpp"
#include "assets/generator/textures/painters.hpp"

namespace zombs::generator::textures {
namespace {

constexpr glm::vec3 soot_black{0.022F, 0.02F, 0.019F};
constexpr glm::vec3 ash_grey{0.3F, 0.29F, 0.275F};
constexpr glm::vec3 scorch_tint{0.36F, 0.26F, 0.17F};

/// Cracked into scales, with a sheen like a pencil's.
Texel charcoal(const TexturePoint& at, int seed) {
  const float scale = ramp(0.001F, 0.014F, at.to_crack(0.085F, seed));
  const float bloom = ramp(0.45F, 0.75F, at.noise(0.2F, 3, seed + 2));
  return {glm::mix(soot_black * 1.9F, ash_grey * 0.55F, bloom) * (0.2F + 0.8F * scale),
          0.5F * scale * (1 - bloom), 0.004F * scale};
}

/// Takes a surface as far as `heat` goes: it browns, blisters, blackens, and at last chars.
void burn(Texel& texel, const TexturePoint& at, float heat, int seed) {
  texel.soil(scorch_tint, ramp(0.15F, 0.5F, heat));
  const float blistering = ramp(0.22F, 0.4F, heat);
  const float swelling = at.noise(0.04F, 2, seed);
  texel.height_m += 0.004F * blistering * ramp(0.54F, 0.7F, swelling);
  texel.stain(glm::vec3(0.45F), blistering * ramp(0.04F, 0, std::abs(swelling - 0.57F)));
  texel.cover({soot_black * (1 + 2 * swelling), 0.1F, texel.height_m},
              0.92F * ramp(0.38F, 0.68F, heat));
  if (heat > 0.66F) texel.cover(charcoal(at, seed + 1), ramp(0.66F, 0.72F, heat));
}

}  // namespace

Texel paint_burnt_wall(const TexturePoint& at) {
  Texel texel{{0.44F, 0.42F, 0.35F}, 0.25F};
  texel.cover({{0.19F, 0.24F, 0.18F}, 0.35F}, band(at, -1, 1.1F));
  peel(texel, at, 0.58F, 800);
  const float tongues = at.noise({0.9F, 1.5F}, 5, 803);
  burn(texel, at, 0.52F + 1.05F * (tongues - 0.5F) + 0.08F * (at.metres.y - 1.3F), 804);

  // Where it was hottest the soot burnt off again, and the plaster burst from the brick.
  const float spalling = at.noise({1.3F, 1.F}, 5, 808);
  texel.cover({ash_grey * (0.35F + 0.9F * at.noise(0.07F, 3, 809)), 0.03F, -0.002F},
              0.8F * ramp(0.52F, 0.64F, spalling) * ramp(0.3F, 0.6F, at.noise(0.3F, 4, 807)));
  if (spalling > 0.63F) {
    Texel bricks = brickwork(at, 810);
    bricks.height_m -= 0.012F;
    bricks.stain({0.6F, 0.7F, 0.8F}, 1);
    bricks.soil(glm::vec3(0.25F),
                std::max(ramp(0.67F, 0.63F, spalling), ramp(0.35F, 0.7F, tongues)));
    texel.cover(bricks, ramp(0.63F, 0.636F, spalling));
  }
  add_cracks(texel, at, 0.5F, 812);
  // The sprinklers came on too late, and washed streaks in it.
  texel.cover({ash_grey * 0.7F, 0.3F, texel.height_m},
              0.35F * ramp(0.6F, 0.75F, at.noise({0.035F, 2.F}, 3, 816)));
  return texel;
}

Texel paint_burnt_floor(const TexturePoint& at) {
  const Tile tile = at.tile(glm::vec2(0.375F));
  const bool is_pale = (tile.index.x + tile.index.y) % 2 == 0;
  Texel texel = lay_tile(
      tile, is_pale ? glm::vec3(0.34F, 0.32F, 0.26F) : glm::vec3(0.2F, 0.2F, 0.19F), 0.4F, 0.4F);
  // Each tile has curled from its edges.
  const float curl = ramp(0.06F, 0, tile.to_edge_m);
  texel.height_m += 0.005F * curl;
  burn(texel, at, 0.45F + 1.3F * (at.noise(0.8F, 4, 850) - 0.5F) + 0.15F * curl, 851);
  add_grout(texel, at, tile, 0.005F);
  const float drift = at.noise(0.7F, 5, 855);
  texel.cover(
      {ash_grey * (0.35F + 0.5F * drift + 0.25F * at.grain(856)), 0.02F, 0.02F * drift - 0.006F},
      0.85F * ramp(0.5F, 0.68F, drift));
  const float crumb = at.noise(0.035F, 2, 857);
  texel.cover({soot_black, 0.3F, 0.009F}, ramp(0.69F, 0.72F, crumb));
  texel.cover({ash_grey, 0.02F, 0.007F}, ramp(0.28F, 0.25F, crumb));
  texel.cover({soot_black, 0.9F}, 0.8F * ramp(0.36F, 0.32F, drift));
  return texel;
}

Texel paint_burnt_ceiling(const TexturePoint& at) {
  const Tile panel = at.tile(glm::vec2(0.75F));
  Texel texel = lay_tile(panel, ash_grey, 0.04F, 0.4F);
  burn(texel, at, 0.5F + 0.3F * panel.chance(880) + (at.noise(0.7F, 4, 881) - 0.6F), 882);
  // Panels have fallen from the middle out, and show the slab's ribs.
  const float gone =
      panel.to_edge_m + 0.5F * (at.noise(0.2F, 4, 886) - 0.5F) + 0.8F * panel.chance(887) - 0.8F;
  const float rib = ramp(0.05F, 0.04F, std::abs(at.tile({0.5F, 3.F}).from_centre_m.x));
  texel.cover({ash_grey * 0.6F, 0.02F}, ramp(-0.03F, 0, gone));
  texel.cover({soot_black * (0.15F + 1.6F * rib), 0.05F, 0.01F * rib - 0.02F},
              ramp(0, 0.01F, gone));
  Texel grid{{0.16F, 0.15F, 0.14F}, 0.35F};
  grid.soil(rust_tint, ramp(0.35F, 0.6F, at.noise(0.25F, 3, 888)));
  texel.cover(grid, ramp(0.018F, 0.013F, panel.to_edge_m));
  return texel;
}

Texel paint_embers(const TexturePoint& at, int seed) {
  const float heat = blot(at, seed) * ramp(0.35F, 0.65F, at.noise(0.13F, 3, seed + 1));
  const float crack = ramp(0.009F, 0.001F, at.to_crack(0.075F, seed + 2));
  const float spark = ramp(0.68F, 0.76F, at.noise(0.022F, 1, seed + 4));
  return {glm::mix(glm::vec3(0.5F, 0.035F, 0.004F), glm::vec3(1, 0.3F, 0.03F), ramp(0.3F, 1, heat)),
          std::max(crack, spark) * ramp(0.08F, 0.55F, heat) +
              0.04F * std::min(heat, 1.F) * (1 - std::max(crack, spark))};
}

Texel paint_soot_plume(const TexturePoint& at, int seed) {
  const float spread = 0.1F + 0.38F * at.metres.y;
  const float smoke = ramp(spread, 0, std::abs(at.metres.x - 0.5F)) * ramp(1, 0.55F, at.metres.y) *
                      (0.2F + 2 * at.noise({0.09F, 0.4F}, 4, seed));
  return {soot_black * 0.5F, 0.95F * ramp(0, 0.8F, smoke)};
}

Texel paint_burnt_hole(const TexturePoint& at, int seed) {
  const float damage =
      blot(at, seed) * (0.25F + 1.2F * ramp(0.3F, 0.7F, at.noise(0.3F, 4, seed + 2)));
  Texel texel{soot_black, 0.9F * ramp(0, 0.25F, damage)};
  texel.cover({ash_grey * (0.3F + 0.5F * at.grain(seed)), 1}, ramp(0.27F, 0.3F, damage));
  const float lath = inside(std::abs(at.tile({1.F, 0.125F}).from_centre_m.y) - 0.016F) *
                     ramp(0.85F, 0.75F, damage + at.noise({0.5F, 0.06F}, 1, seed + 1) - 0.5F);
  texel.cover({glm::vec3(0.06F, 0.04F, 0.028F) * lath, 1}, ramp(0.33F, 0.35F, damage));
  return texel;
}

}  // namespace zombs::generator::textures
