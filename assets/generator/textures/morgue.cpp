#include <cmath>

#include "assets/generator/textures/layers.hpp"
#include "assets/generator/textures/outlines.hpp"
#include "assets/generator/textures/painters.hpp"

namespace zombs::generator::textures {
namespace {

constexpr float splashback_m = 1.2F;

Texel riveted_steel(const TexturePoint& at) {
  const Tile sheet = at.tile({1.F, splashback_m});
  const float brushing = at.noise({0.5F, 0.008F}, 2, 700);
  Texel texel{glm::vec3(0.27F, 0.3F, 0.32F) * (0.62F + 0.5F * brushing + 0.25F * sheet.chance(701)),
              0.8F, 0.014F * at.noise(0.45F, 2, 702)};
  texel.soil(rust_tint,
             ramp(0.14F, 0, sheet.to_edge_m) * ramp(0.4F, 0.7F, at.noise(0.12F, 3, 703)));
  const glm::vec2 from_rivet(std::abs(sheet.from_centre_m.x) - 0.455F,
                             at.tile({1.F, 0.15F}).from_centre_m.y);
  const float rivet = ramp(0.016F, 0.005F, glm::length(from_rivet));
  const float seam = ramp(0.01F, 0.003F, sheet.to_edge_m);
  texel.stain(glm::vec3(0.2F), std::max(seam, 0.7F * rivet));
  texel.height_m += 0.004F * (rivet - seam);
  return texel;
}

Texel glazed_brick(const TexturePoint& at) {
  const Tile tile = at.bond({0.3F, 0.15F});
  const bool is_border = tile.index.y == 8 || tile.index.y == 17;
  Texel texel =
      lay_tile(tile, is_border ? glm::vec3(0.018F, 0.024F, 0.03F) : glm::vec3(0.1F, 0.19F, 0.22F),
               0.95F, 0.45F);
  texel.height_m -= 0.003F * ramp(0.022F, 0, tile.to_edge_m);
  texel.cover(
      {glm::vec3(0.3F, 0.32F, 0.3F) * ramp(0.15F, 0.8F, at.noise(0.4F, 3, 710)), 0.04F, -0.004F},
      ramp(0.008F, 0.003F, tile.to_edge_m));
  if (tile.chance(711) > 0.975F)
    texel.cover(tile_bed(at, tile), ramp(0.002F, 0.008F, tile.to_edge_m));
  return texel;
}

}  // namespace

Texel paint_morgue_wall(const TexturePoint& at) {
  Texel texel = at.metres.y < splashback_m ? riveted_steel(at) : glazed_brick(at);
  // Years of hosing down have left lime.
  texel.cover({{0.36F, 0.39F, 0.38F}, 0.15F, texel.height_m},
              0.45F * ramp(0.55F, 0.8F, at.noise({0.07F, 1.5F}, 4, 712)));
  weather_wall(texel, at, 0.7F, 720);
  return texel;
}

Texel paint_morgue_floor(const TexturePoint& at) {
  const Tile tile = at.tile(glm::vec2(0.25F));
  Texel texel = lay_tile(tile, {0.125F, 0.16F, 0.18F}, 0.75F, 0.4F);
  // Studs, against slipping.
  const float stud = ramp(0.014F, 0.007F, glm::length(at.tile(glm::vec2(0.05F)).from_centre_m));
  texel.height_m += 0.0007F * stud;
  texel.colour *= 0.7F + 0.55F * at.noise(0.08F, 3, 760) + 0.12F * stud;
  add_grout(texel, at, tile, 0.005F);
  texel.stain({0.6F, 0.2F, 0.14F}, 0.8F * ramp(0.56F, 0.74F, at.noise({0.5F, 1.F}, 4, 761)));
  add_cracks(texel, at, 0.5F, 762);
  weather_floor(texel, at, 0.6F, 770);
  return texel;
}

Texel paint_drain(const TexturePoint& at, int seed) {
  const glm::vec2 local = at.metres - 0.5F;
  const float radius = glm::length(local);
  const TexturePoint rim{0.5F + 0.4F * local / radius, at.sheet_m};
  const float reach = 0.2F + 0.29F * ramp(0.3F, 0.75F, rim.noise(0.12F, 3, seed));
  Texel texel{{0.04F, 0.009F, 0.005F}, 0.9F * ramp(reach, 0.12F, radius)};
  Texel grate{{0.3F, 0.31F, 0.3F}, 1};
  grate.stain(rust_tint, ramp(0.4F, 0.7F, at.noise(0.08F, 3, seed + 1)));
  const float to_slot = std::abs(at.tile({0.04F, 1.F}).from_centre_m.x) - 0.011F;
  grate.stain(glm::vec3(0.01F),
              inside(std::max({to_slot, radius - 0.135F, 0.008F - std::abs(local.y)})));
  texel.cover(grate, inside(radius - 0.165F));
  return texel;
}

Texel paint_radiograph(const TexturePoint& at, int seed) {
  const glm::vec2 point(std::abs(at.metres.x - 0.5F), at.metres.y);
  const float chest = ramp(0.03F, -0.05F, to_oval(point, {0, 0.45F}, {0.33F, 0.46F}));
  const float lung = ramp(0.02F, -0.05F, to_oval(point, {0.15F, 0.55F}, {0.11F, 0.27F}));
  const float ribs =
      ramp(0.1F, 0.8F, std::sin((point.y + 2.6F * std::pow(point.x - 0.1F, 2.F)) * 75));
  const float spine = ramp(0.04F, 0.02F, point.x) * (0.75F + 0.25F * std::sin(point.y * 130));
  const float growth = ramp(0.5F, 0.7F, at.noise(0.1F, 4, seed)) * lung;
  const float density = chest * (0.3F - 0.27F * lung + 0.3F * ribs * ramp(0.22F, 0.35F, point.y)) +
                        0.45F * spine + 0.5F * growth;
  return {glm::vec3(0.6F, 0.8F, 0.9F) * (0.01F + density * density),
          inside(to_rectangle(at.metres, glm::vec2(0.5F), {0.38F, 0.45F}))};
}

}  // namespace zombs::generator::textures
