#include <cmath>

#include "assets/generator/textures/layers.hpp"
#include "assets/generator/textures/outlines.hpp"
#include "assets/generator/textures/painters.hpp"

namespace zombs::generator::textures {
namespace {

Texel roofing_felt(const TexturePoint& at) {
  const Tile strip = at.bond({3.F, 1.F});
  const float wrinkle = at.noise({0.12F, 0.6F}, 2, 950);
  Texel texel{glm::vec3(0.125F, 0.13F, 0.135F) *
                  (0.5F + 0.4F * strip.chance(951) + 0.35F * at.grain(952) + 0.3F * wrinkle),
              0.38F, 0.008F * wrinkle + 0.004F * strip.from_centre_m.y};
  const float bitumen =
      ramp(0.03F, 0.018F, strip.to_edge_m + 0.07F * (at.noise(0.1F, 2, 953) - 0.5F));
  texel.cover({glm::vec3(0.02F), 0.75F, 0.008F}, bitumen);
  return texel;
}

}  // namespace

Texel paint_roof_wall(const TexturePoint& at) {
  Texel texel = brickwork(at, 900);
  // Salts have bloomed where the rain soaks in.
  texel.cover({{0.36F, 0.35F, 0.32F}, 0.05F, texel.height_m},
              0.5F * ramp(0.55F, 0.78F, at.noise({0.7F, 1.F}, 5, 902)));
  if (at.metres.y < 0.4F) {
    Texel plinth = concrete(at, {0.25F, 0.25F, 0.235F}, 903);
    plinth.height_m += 0.012F;
    plinth.stain(glm::vec3(0.3F), ramp(0.012F, 0.003F, at.tile({1.5F, 0.375F}).to_edge_m));
    texel.cover(plinth, band(at, -1, 0.375F));
  }
  const float wet = ramp(0.45F, 0.7F, at.noise({0.2F, 3.F}, 4, 905));
  texel.stain({0.36F, 0.4F, 0.36F}, wet);
  texel.alpha += 0.4F * wet;
  texel.soil({0.35F, 0.5F, 0.2F},
             ramp(0.9F, 0, at.metres.y) * ramp(0.4F, 0.7F, at.noise(0.3F, 4, 906)));
  add_cracks(texel, at, 0.9F, 907);
  return texel;
}

Texel paint_roof_floor(const TexturePoint& at) {
  Texel texel = roofing_felt(at);
  const float level = at.noise(1.7F, 5, 960);
  if (level > 0.5F) {
    const Tile stone = at.bond(glm::vec2(0.03F));
    const glm::vec2 off_centre = glm::vec2(stone.chance(961), stone.chance(962)) - 0.5F;
    const float dome =
        ramp(0.019F, 0.004F, glm::distance(stone.from_centre_m, 0.012F * off_centre));
    if (stone.chance(963) < ramp(0.5F, 0.66F, level)) {
      texel.cover(
          {glm::vec3(0.25F, 0.235F, 0.205F) * (0.35F + stone.chance(964)) * (0.3F + 0.7F * dome),
           0.3F, 0.008F * dome},
          ramp(0, 0.3F, dome));
    }
  }
  texel.stain({0.6F, 0.7F, 0.4F}, ramp(0.55F, 0.75F, at.noise(0.5F, 4, 965)));
  // Rain lies in the hollows, dead flat.
  texel.stain(glm::vec3(0.6F), ramp(0.48F, 0.42F, level));
  texel.cover({texel.colour * 0.7F, 1, 0.004F}, ramp(0.425F, 0.41F, level));
  return texel;
}

Texel paint_helipad(const TexturePoint& at) {
  static const Lettering name("ST BRIGID'S", {0, -5.15F}, 0.5F);
  constexpr glm::vec3 white{0.62F, 0.62F, 0.57F};
  const glm::vec2 point = at.metres - at.sheet_m / 2.F;
  const glm::vec2 mirrored = glm::abs(point);
  const auto within = [](float distance_m) { return ramp(0.012F, -0.012F, distance_m); };
  const float to_edge = std::max(mirrored.x, mirrored.y) - 5.95F;
  const Texel deck = concrete(at, {0.09F, 0.14F, 0.12F}, 980);
  const float paint =
      ramp(0.7F, 0.6F, 0.5F * at.noise(1.2F, 2, 982) + 0.55F * at.noise(0.08F, 3, 983));
  const float to_cross = std::min(to_rectangle(point, {0, 0}, {3.3F, 1.25F}),
                                  to_rectangle(point, {0, 0}, {1.25F, 3.3F}));
  const float to_letter = std::min(to_rectangle(mirrored, {0.68F, 0}, {0.2F, 1.15F}),
                                   to_rectangle(point, {0, 0}, {0.6F, 0.18F}));
  Texel texel = deck;
  texel.cover({white}, paint * within(std::min(to_cross, std::abs(to_edge + 0.22F) - 0.12F)));
  if (point.y < -4.7F) texel.cover({white}, paint * within(name.distance(point) - 0.01F));
  texel.cover({{0.42F, 0.025F, 0.02F}}, paint * within(to_letter));
  texel.cover({{0.62F, 0.43F, 0.04F}}, paint * within(std::abs(glm::length(point) - 4.3F) - 0.22F));
  texel.stain(glm::vec3(0.3F), ramp(0.025F, 0.005F, at.tile(glm::vec2(2)).to_edge_m));
  texel.stain(dirt_tint, 0.7F * ramp(0.45F, 0.8F, at.noise(1.4F, 5, 984)));
  // Skids have scuffed it.
  texel.stain(glm::vec3(0.25F),
              ramp(0.6F, 0.75F, at.noise({0.15F, 2.5F}, 3, 985)) * ramp(4, 1, glm::length(point)));
  texel.alpha = within(to_edge);
  return texel;
}

}  // namespace zombs::generator::textures
