#include <cmath>
#include <numbers>

#include <glm/geometric.hpp>

#include "assets/generator/textures/layers.hpp"
#include "assets/generator/textures/painters.hpp"

namespace zombs::generator::textures {
namespace {

Texel wallpaper(const TexturePoint& at) {
  const Tile repeat = at.tile({0.2F, 0.25F});
  const glm::vec2 offset = glm::abs(repeat.from_centre_m);
  const float petals = 0.75F + 0.25F * std::cos(8 * std::atan2(offset.y, offset.x * 1.6F));
  const float flower = ramp(0.075F, 0.065F, glm::length(offset * glm::vec2(1.6F, 1)) / petals);
  const float stripe = ramp(0.018F, 0.01F, std::abs(offset.x - 0.08F) * 2);
  Texel texel{{0.4F, 0.37F, 0.26F}, 0.1F};
  texel.stain({0.52F, 0.6F, 0.55F},
              std::max(flower, stripe) * ramp(0.1F, 0.7F, at.noise(0.8F, 2, 1)));
  const Tile roll = at.tile({0.6F, at.sheet_m.y});
  texel.colour *= 0.9F + 0.2F * roll.chance(2);
  texel.stain(rust_tint, 0.7F * ramp(0.012F, 0, roll.to_edge_m));
  peel(texel, at, 0.67F, 310);
  return texel;
}

Texel panelling(const TexturePoint& at) {
  const Tile panel = at.tile({0.6F, 1.1F});
  const float wood_grain = at.noise({0.035F, 0.9F}, 3, 3 + panel.index.x);
  Texel texel{glm::mix(glm::vec3(0.045F, 0.02F, 0.009F), glm::vec3(0.17F, 0.085F, 0.035F),
                       ramp(0.15F, 0.85F, wood_grain)),
              0.45F};
  const float recess = ramp(0.075F, 0.095F, panel.to_edge_m) * ramp(0.15F, 0.115F, panel.to_edge_m);
  texel.height_m = 0.0006F * wood_grain - 0.008F * recess;
  texel.stain(glm::vec3(0.4F), recess);
  texel.stain(glm::vec3(0.3F), ramp(0.008F, 0, panel.to_edge_m));
  return texel;
}

Texel shuttered_wall(const TexturePoint& at, bool is_painted) {
  const Tile form = at.tile({1.5F, 1.F});
  Texel texel =
      concrete(at, glm::vec3(0.27F, 0.27F, 0.25F) * (0.88F + 0.24F * form.chance(200)), 201);
  const float paint =
      !is_painted
          ? 0
          : ramp(0.66F, 0.6F, 0.6F * at.noise(0.9F, 2, 202) + 0.45F * at.noise(0.06F, 3, 203));
  texel.cover({{0.075F, 0.09F, 0.1F}, 0.35F, texel.height_m}, 0.85F * paint * band(at, -1, 1.1F));
  texel.cover({{0.36F, 0.24F, 0.04F}, 0.35F, texel.height_m}, paint * band(at, 1.1F, 1.3F));
  // The shuttering left seams and tie holes, and the ties have rusted down the wall.
  const glm::vec2 from_tie(std::abs(form.from_centre_m.x) - 0.45F, form.from_centre_m.y - 0.3F);
  const float hollow = std::max(ramp(0.028F, 0.016F, glm::length(from_tie)),
                                0.6F * ramp(0.012F, 0.002F, form.to_edge_m));
  if (from_tie.y < 0) {
    texel.stain({0.6F, 0.3F, 0.12F}, ramp(0.04F, 0, std::abs(from_tie.x)) *
                                         ramp(-0.1F - 0.7F * form.chance(204), 0, from_tie.y));
  }
  texel.stain(glm::vec3(0.2F), hollow);
  texel.height_m -= 0.006F * hollow;
  add_cracks(texel, at, 0.9F, 205);
  weather_wall(texel, at, 0.8F, 210);
  return texel;
}

}  // namespace

Texel paint_ward_wall(const TexturePoint& at) {
  const float roller = at.noise(0.04F, 2, 1);
  Texel texel{{0.52F, 0.5F, 0.4F}, 0.25F};
  texel.cover({{0.09F, 0.2F, 0.17F}, 0.5F}, band(at, -1, 1.2F));
  texel.cover({{0.02F, 0.06F, 0.06F}, 0.5F}, band(at, 1.15F, 1.21F));
  texel.colour *= 0.92F + 0.16F * roller;
  texel.height_m = 0.0008F * roller;
  add_tide_marks(texel, at, 0.5F, 2);
  peel(texel, at, 0.61F + 0.04F * ramp(0.8F, 1.6F, at.metres.y), 13);
  add_cracks(texel, at, 0.7F, 20);
  weather_wall(texel, at, 1, 30);
  return texel;
}

Texel paint_ward_upper_wall(const TexturePoint& at) {
  const float roller = at.noise(0.04F, 2, 60);
  Texel texel{glm::vec3(0.5F, 0.48F, 0.39F) * (0.92F + 0.16F * roller), 0.25F, 0.0008F * roller};
  add_tide_marks(texel, at, 0.6F, 61);
  peel(texel, at, 0.66F, 62);
  add_cracks(texel, at, 0.8F, 66);
  weather_wall(texel, at, 0.85F, 70);
  return texel;
}

Texel paint_ward_floor(const TexturePoint& at) {
  const Tile tile = at.tile(glm::vec2(0.3F));
  const bool is_pale = (tile.index.x + tile.index.y) % 2 == 0;
  Texel texel =
      lay_tile(tile, is_pale ? glm::vec3(0.36F, 0.35F, 0.285F) : glm::vec3(0.095F, 0.14F, 0.125F),
               0.55F, 0.35F);
  const glm::vec2 fleck_m = is_pale ? glm::vec2(0.06F, 0.012F) : glm::vec2(0.012F, 0.06F);
  texel.colour *= 0.7F + 0.6F * at.noise(fleck_m, 2, 40);
  // Lino breaks away from the edges of a few tiles, down to the black adhesive.
  if (tile.chance(41) > 0.88F) {
    const float bite = at.noise(0.2F, 4, 42) - 1.3F * tile.to_edge_m;
    texel.cover({glm::vec3(0.06F, 0.05F, 0.04F) * (0.5F + at.grain(43)), 0.05F, -0.003F},
                ramp(0.5F, 0.51F, bite));
  }
  add_grout(texel, at, tile, 0.003F);
  add_cracks(texel, at, 0.45F, 44);
  weather_floor(texel, at, 0.9F, 50);
  return texel;
}

Texel paint_tiled_wall(const TexturePoint& at) {
  const Tile tile = at.tile(glm::vec2(0.1875F));
  const bool is_border = tile.index.y == 0 || tile.index.y == 7;
  Texel texel =
      lay_tile(tile, is_border ? glm::vec3(0.04F, 0.13F, 0.16F) : glm::vec3(0.47F, 0.55F, 0.52F),
               0.9F, 0.2F);
  add_cracks(texel, at, 0.3F, 100);
  add_grout(texel, at, tile, 0.004F);
  const TexturePoint centre{at.metres - tile.from_centre_m, at.sheet_m};
  if (centre.noise(0.9F, 1, 103) + 0.25F * tile.chance(104) > 0.87F) {
    texel.cover(tile_bed(at, tile), ramp(0.002F, 0.008F, tile.to_edge_m));
  }
  weather_wall(texel, at, 0.85F, 110);
  return texel;
}

Texel paint_tiled_floor(const TexturePoint& at) {
  const Tile tile = at.tile(glm::vec2(0.125F));
  const bool is_accent = tile.index.x % 4 == 1 && tile.index.y % 4 == 1;
  Texel texel =
      lay_tile(tile, is_accent ? glm::vec3(0.05F, 0.11F, 0.13F) : glm::vec3(0.29F, 0.34F, 0.33F),
               0.7F, 0.3F);
  add_grout(texel, at, tile, 0.0035F);
  if (tile.chance(150) > 0.988F) texel.cover(tile_bed(at, tile), ramp(0, 0.005F, tile.to_edge_m));
  add_cracks(texel, at, 0.4F, 151);
  weather_floor(texel, at, 0.85F, 160);
  return texel;
}

Texel paint_service_wall(const TexturePoint& at) {
  return shuttered_wall(at, true);
}

Texel paint_service_upper_wall(const TexturePoint& at) {
  return shuttered_wall(at, false);
}

Texel paint_service_floor(const TexturePoint& at) {
  Texel texel = concrete(at, {0.2F, 0.2F, 0.185F}, 250);
  texel.alpha = 0.3F;
  const float joint = ramp(0.009F, 0.003F, at.tile(glm::vec2(1.5F)).to_edge_m);
  texel.cover({glm::vec3(0.025F), 0, -0.003F}, joint);
  const float oil = ramp(0.63F, 0.72F, at.noise(0.7F, 4, 252));
  texel.cover({{0.03F, 0.027F, 0.02F}, 0.8F, 0.002F}, 0.7F * oil);
  add_tide_marks(texel, at, 0.6F, 253);
  add_cracks(texel, at, 0.6F, 254);
  weather_floor(texel, at, 0.7F, 260);
  return texel;
}

Texel paint_office_wall(const TexturePoint& at) {
  constexpr float dado_m = 1.1F;
  constexpr float rail_m = 0.07F;
  Texel texel = at.metres.y < dado_m ? panelling(at) : wallpaper(at);
  const float bulge = std::sin((at.metres.y - dado_m) / rail_m * std::numbers::pi_v<float>);
  texel.cover({glm::vec3(0.1F, 0.048F, 0.02F) * (0.6F + 0.6F * bulge), 0.5F, 0.012F * bulge},
              band(at, dado_m, dado_m + rail_m));
  add_tide_marks(texel, at, 0.7F, 320);
  weather_wall(texel, at, 0.7F, 330);
  return texel;
}

Texel paint_office_upper_wall(const TexturePoint& at) {
  const Tile slab = at.bond({1.F, 0.5F});
  const float bedding = at.noise({0.7F, 0.05F}, 4, 340 + slab.index.x);
  Texel texel =
      lay_tile(slab, glm::vec3(0.42F, 0.38F, 0.3F) * (0.62F + 0.75F * bedding), 0.4F, 0.25F);
  add_grout(texel, at, slab, 0.005F);
  add_cracks(texel, at, 0.8F, 347);
  weather_wall(texel, at, 0.6F, 370);
  return texel;
}

Texel paint_office_floor(const TexturePoint& at) {
  const Tile tile = at.tile(glm::vec2(0.5F));
  const bool is_turned = (tile.index.x + tile.index.y) % 2 == 0;
  const float pile = at.noise(is_turned ? glm::vec2(0.1F, 0.01F) : glm::vec2(0.01F, 0.1F), 2, 350);
  Texel texel{glm::vec3(0.08F, 0.1F, 0.11F) * (is_turned ? 1.F : 0.82F), 0.03F, 0.002F * pile};
  texel.cover({{0.17F, 0.15F, 0.115F}, 0.05F}, 0.7F * ramp(0.5F, 0.75F, at.noise(0.8F, 4, 351)));
  texel.colour *= 0.3F + 0.9F * pile + 0.35F * at.grain(352) + 0.2F * tile.chance(353);
  texel.stain(glm::vec3(0.35F), ramp(0.007F, 0, tile.to_edge_m));
  add_tide_marks(texel, at, 0.9F, 354);
  weather_floor(texel, at, 0.6F, 360);
  return texel;
}

Texel paint_hall_floor(const TexturePoint& at) {
  constexpr float border_m = 0.15F;
  constexpr glm::vec3 serpentine{0.025F, 0.05F, 0.045F};
  Tile slab = at.tile(glm::vec2(0.75F));
  // A border round each bay draws lines across a floor on which the slabs are lost in the distance.
  const float to_border_m = at.tile(at.sheet_m).to_edge_m - border_m;
  const float to_inset_m =
      0.7F * (0.58F - std::abs(slab.from_centre_m.x) - std::abs(slab.from_centre_m.y));
  const bool is_pale = (slab.index.x + slab.index.y) % 2 == 0;
  glm::vec3 stone = is_pale ? glm::vec3(0.5F, 0.46F, 0.37F) : glm::vec3(0.3F, 0.24F, 0.18F);
  if (to_inset_m < 0) stone = {0.09F, 0.022F, 0.015F};
  if (to_border_m < 0) stone = serpentine;
  Texel texel = lay_tile(slab, stone, 0.85F, 0.25F);
  const float cloud = at.noise({0.5F, 0.25F}, 4, 380 + slab.index.x + 4 * slab.index.y);
  texel.colour *= 0.65F + 0.7F * cloud;
  texel.stain({0.45F, 0.42F, 0.4F}, 0.7F * ramp(0.02F, 0, std::abs(cloud - 0.5F)));
  const float to_joint_m = to_inset_m < 0 ? -to_inset_m : std::min(slab.to_edge_m, to_inset_m);
  slab.to_edge_m = to_border_m < 0 ? -to_border_m : std::min(to_joint_m, to_border_m);
  add_grout(texel, at, slab, 0.004F);
  add_cracks(texel, at, 0.7F, 396);
  weather_floor(texel, at, 0.75F, 430);
  return texel;
}

Texel paint_ceiling(const TexturePoint& at) {
  const Tile panel = at.tile(glm::vec2(0.75F));
  Texel texel = lay_tile(panel, {0.46F, 0.46F, 0.42F}, 0.04F, 0.3F);
  texel.stain(glm::vec3(0.6F), ramp(0.62F, 0.75F, at.noise({0.03F, 0.015F}, 2, 400)));
  // Water soaks one panel at a time: the grid stops it.
  const int leak = 401 + panel.index.x + 4 * panel.index.y;
  add_tide_marks(texel, at, 1.2F * panel.chance(420), leak);
  texel.stain(dirt_tint, 0.6F * ramp(0.4F, 0.8F, at.noise(0.7F, 4, 421)));
  texel.stain(dirt_tint, 0.45F * ramp(0.12F, 0, panel.to_edge_m) +
                             0.5F * ramp(0.032F, 0.02F, panel.to_edge_m));
  Texel grid{{0.33F, 0.34F, 0.33F}, 0.35F};
  grid.soil(rust_tint, ramp(0.45F, 0.7F, at.noise(0.25F, 3, 422)));
  texel.cover(grid, ramp(0.018F, 0.013F, panel.to_edge_m));
  return texel;
}

Texel paint_grime(const TexturePoint& at) {
  Texel texel{glm::vec3(0.94F + 0.06F * at.grain(500)), 1};
  texel.stain({0.45F, 0.36F, 0.25F}, 0.8F * ramp(0.45F, 0.8F, at.noise(0.25F, 4, 501)));
  texel.stain(rust_tint, 0.7F * ramp(0.7F, 0.76F, at.noise(0.04F, 3, 502)));
  return texel;
}

}  // namespace zombs::generator::textures
