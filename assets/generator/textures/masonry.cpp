#include <cmath>

#include <glm/geometric.hpp>

#include "assets/generator/textures/layers.hpp"

namespace zombs::generator::textures {

float band(const TexturePoint& at, float bottom_m, float top_m) {
  return ramp(-0.003F, 0.003F, std::min(at.metres.y - bottom_m, top_m - at.metres.y));
}

Texel lay_tile(const Tile& tile, glm::vec3 colour, float gloss, float variety) {
  const glm::vec2 tilt(tile.chance(1) - 0.5F, tile.chance(2) - 0.5F);
  Texel texel{colour * (1 + variety * (tile.chance(3) - 0.5F)), gloss,
              0.035F * glm::dot(tilt, tile.from_centre_m)};
  texel.stain({0.9F, 0.78F, 0.55F}, variety * 2 * ramp(0.6F, 1, tile.chance(4)));
  return texel;
}

void add_grout(Texel& texel, const TexturePoint& at, const Tile& tile, float half_width_m) {
  const float filth = ramp(0.3F, 0.7F, at.noise(0.35F, 3, 5));
  texel.soil(dirt_tint, 0.7F * filth * ramp(half_width_m * 7, 0, tile.to_edge_m));
  texel.cover({glm::mix(glm::vec3(0.12F, 0.11F, 0.08F), glm::vec3(0.02F, 0.017F, 0.012F), filth),
               0.03F, -0.002F},
              ramp(half_width_m * 1.7F, half_width_m * 0.5F, tile.to_edge_m));
}

Texel tile_bed(const TexturePoint& at, const Tile& tile) {
  const float comb =
      std::sin((tile.from_centre_m.y + tile.from_centre_m.x * (tile.chance(6) - 0.5F)) * 260);
  const float mottle = at.noise(0.06F, 3, 7);
  return {glm::vec3(0.15F, 0.135F, 0.11F) * (0.4F + mottle + 0.12F * comb), 0.03F,
          0.0007F * comb + 0.002F * mottle - 0.006F};
}

Texel concrete(const TexturePoint& at, glm::vec3 colour, int seed) {
  const float mottle = at.noise(0.2F, 4, seed);
  const float pit = ramp(0.73F, 0.8F, at.noise(0.025F, 1, seed + 1));
  return {colour * (0.45F + mottle + 0.16F * at.grain(seed)) * (1 - 0.5F * pit), 0.14F,
          0.004F * mottle - 0.002F * pit};
}

Texel brickwork(const TexturePoint& at, int seed) {
  const Tile brick = at.bond({0.25F, 3.F / 32});
  const float mottle = at.noise(0.05F, 3, seed);
  Texel texel = lay_tile(brick,
                         glm::mix(glm::vec3(0.23F, 0.11F, 0.075F), glm::vec3(0.2F, 0.135F, 0.095F),
                                  brick.chance(seed)),
                         0.25F, 0.5F);
  texel.stain({0.4F, 0.5F, 0.65F}, ramp(0.8F, 1, brick.chance(seed + 1)));
  texel.colour *= 0.45F + mottle + 0.15F * at.grain(seed);
  texel.height_m += 0.004F * mottle;
  texel.cover({glm::vec3(0.085F, 0.08F, 0.07F) * (0.3F + mottle), 0.04F, -0.004F},
              ramp(0.01F, 0.004F, brick.to_edge_m + 0.012F * (mottle - 0.5F)));
  return texel;
}

}  // namespace zombs::generator::textures
