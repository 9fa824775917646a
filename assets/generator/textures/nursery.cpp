#include <array>
#include <cmath>
#include <numbers>

#include "assets/generator/textures/layers.hpp"
#include "assets/generator/textures/outlines.hpp"
#include "assets/generator/textures/painters.hpp"

namespace zombs::generator::textures {
namespace {

constexpr std::array<glm::vec3, 5> pastels{{{0.55F, 0.2F, 0.2F},
                                            {0.6F, 0.38F, 0.16F},
                                            {0.58F, 0.52F, 0.2F},
                                            {0.22F, 0.42F, 0.26F},
                                            {0.2F, 0.3F, 0.52F}}};
constexpr glm::vec3 mural_white{0.62F, 0.61F, 0.54F};
constexpr glm::vec3 mural_ink{0.04F, 0.03F, 0.028F};

glm::vec3 pastel(float chance) {
  return pastels[static_cast<std::size_t>(chance * pastels.size())];
}

/// Fills a shape, and draws round it in a darker shade.
void brush(Texel& texel, glm::vec3 colour, float distance) {
  if (distance > 0.003F) return;
  texel.cover({colour * (1 - 0.5F * inside(-0.009F - distance)), 1}, inside(distance));
}

void paint_mural_sky(Texel& texel, const TexturePoint& at) {
  const glm::vec2 point = at.metres;
  const glm::vec2 sun(1.3F, 2.3F);
  brush(texel, pastels[1], to_rosette(point, sun, 0.36F, 12, 0.2F));
  brush(texel, pastels[2], to_disc(point, sun, 0.25F));
  const glm::vec2 face(std::abs(point.x - sun.x), point.y - sun.y);
  brush(texel, mural_ink, to_oval(face, {0.08F, 0.06F}, {0.02F, 0.035F}));
  if (face.y < -0.05F) brush(texel, mural_ink, std::abs(glm::length(face) - 0.15F) - 0.008F);
  for (const glm::vec2 cloud : {glm::vec2(2.7F, 2.5F), {4.1F, 2.15F}, {5.4F, 2.55F}}) {
    const glm::vec2 local = point - cloud;
    brush(
        texel, mural_white,
        std::min({to_stroke(local, {-0.32F, 0}, {0.34F, 0}, 0.1F),
                  to_disc(local, {-0.13F, 0.09F}, 0.17F), to_disc(local, {0.13F, 0.07F}, 0.14F)}));
  }
}

void paint_mural_meadow(Texel& texel, const TexturePoint& at) {
  const glm::vec2 point = at.metres;
  const float turn = 2 * std::numbers::pi_v<float> * point.x / at.sheet_m.x;
  brush(texel, {0.33F, 0.43F, 0.22F},
        point.y - 1.15F - 0.17F * std::sin(2 * turn) - 0.08F * std::sin(5 * turn));
  for (const glm::vec2 crown : {glm::vec2(3.2F, 1.6F), {5.1F, 1.45F}}) {
    brush(texel, {0.22F, 0.13F, 0.07F}, to_stroke(point, crown, {crown.x + 0.04F, 0.5F}, 0.055F));
    const float to_leaves = to_rosette(point, crown, 0.37F, 9, 0.07F);
    brush(texel, {0.13F, 0.29F, 0.15F}, to_leaves);
    const Tile apple = at.bond({0.2F, 0.15F});
    if (apple.chance(600) < 0.55F && to_disc(point - apple.from_centre_m, crown, 0.3F) < 0) {
      brush(texel, {0.45F, 0.08F, 0.06F}, glm::length(apple.from_centre_m) - 0.032F);
    }
  }
  brush(texel, {0.17F, 0.33F, 0.17F}, point.y - 0.75F - 0.13F * std::sin(3 * turn + 1));
  const Tile bed = at.tile({0.375F, at.sheet_m.y});
  const glm::vec2 local(bed.from_centre_m.x, point.y);
  const glm::vec2 head(0.14F * (bed.chance(601) - 0.5F), 0.32F + 0.36F * bed.chance(602));
  brush(texel, {0.08F, 0.2F, 0.09F}, to_stroke(local, {0, 0}, head, 0.009F));
  brush(texel, bed.chance(603) < 0.4F ? mural_white : pastel(bed.chance(604)),
        to_rosette(local, head, 0.075F, 6, 0.28F));
  brush(texel, pastels[2], to_disc(local, head, 0.028F));
}

/// A picture that was painted on the wall has faded and flaked with it.
Texel flaked(Texel texel, const TexturePoint& at, int seed) {
  texel.colour /= std::max(texel.alpha, 0.01F);
  texel.stain(rust_tint, 0.8F * ramp(0.4F, 0.8F, at.noise({0.07F, 0.9F}, 3, seed)));
  texel.alpha *= 0.92F * ramp(0.68F, 0.64F, at.noise(0.16F, 4, seed + 1));
  return texel;
}

}  // namespace

Texel paint_nursery_wall(const TexturePoint& at) {
  Texel texel{glm::mix(glm::vec3(0.52F, 0.53F, 0.46F), glm::vec3(0.24F, 0.39F, 0.5F),
                       ramp(0.9F, 2.3F, at.metres.y))};
  if (at.metres.y > 1.8F) paint_mural_sky(texel, at);
  if (at.metres.y < 2.1F) paint_mural_meadow(texel, at);
  const float bristles = at.noise({0.12F, 0.02F}, 2, 610);
  texel = {texel.colour * (0.85F + 0.3F * bristles), 0.3F, 0.0008F * bristles};
  texel.cover({{0.46F, 0.45F, 0.37F}, 0.15F}, 0.5F * ramp(0.35F, 0.75F, at.noise(0.9F, 3, 611)));
  add_tide_marks(texel, at, 0.55F, 612);
  peel(texel, at, 0.66F, 613);
  add_cracks(texel, at, 0.7F, 617);
  weather_wall(texel, at, 0.85F, 620);
  return texel;
}

Texel paint_nursery_floor(const TexturePoint& at) {
  constexpr glm::vec3 cream{0.37F, 0.35F, 0.28F};
  const Tile tile = at.tile(glm::vec2(0.375F));
  const glm::vec3 colour = glm::mix(cream, pastel(tile.chance(660)) * 0.6F, 0.8F);
  const bool is_plain = (tile.index.x + tile.index.y) % 2 == 0;
  Texel texel = lay_tile(tile, is_plain ? cream : colour, 0.55F, 0.25F);
  if (!is_plain && tile.chance(661) < 0.3F) {
    texel.cover({cream, 0.5F, texel.height_m},
                inside(to_rosette(tile.from_centre_m, {0, 0}, 0.095F, 5, 0.35F)));
  }
  texel.colour *= 0.75F + 0.5F * at.noise(0.015F, 2, 662);
  add_grout(texel, at, tile, 0.0025F);
  add_cracks(texel, at, 0.5F, 663);
  weather_floor(texel, at, 0.85F, 670);
  return texel;
}

Texel paint_rainbow(const TexturePoint& at, int seed) {
  Texel texel;
  const float stripe = (0.43F - glm::distance(at.metres, {0.5F, 0.33F})) / 0.04F;
  if (at.metres.y > 0.33F && stripe >= 0 && stripe < pastels.size()) {
    texel = {pastels[static_cast<std::size_t>(stripe)], 1};
  }
  const glm::vec2 mirrored(std::abs(at.metres.x - 0.5F), at.metres.y);
  brush(texel, mural_white,
        std::min(to_stroke(mirrored, {0.22F, 0.29F}, {0.42F, 0.29F}, 0.045F),
                 to_disc(mirrored, {0.32F, 0.33F}, 0.075F)));
  return flaked(texel, at, seed);
}

Texel paint_bear(const TexturePoint& at, int seed) {
  constexpr glm::vec3 fur{0.33F, 0.18F, 0.08F};
  constexpr glm::vec3 pads{0.55F, 0.42F, 0.27F};
  const glm::vec2 point(std::abs(at.metres.x - 0.5F), at.metres.y);
  Texel texel;
  brush(texel, fur, to_stroke(point, {0.12F, 0.48F}, {0.3F, 0.54F}, 0.06F));
  brush(texel, fur, to_oval(point, {0, 0.35F}, {0.185F, 0.23F}));
  brush(texel, pads, to_oval(point, {0, 0.32F}, {0.11F, 0.14F}));
  brush(texel, fur, to_stroke(point, {0.13F, 0.2F}, {0.22F, 0.13F}, 0.08F));
  brush(texel, pads, to_disc(point, {0.23F, 0.125F}, 0.045F));
  brush(texel, fur, to_disc(point, {0.14F, 0.85F}, 0.07F));
  brush(texel, pads, to_disc(point, {0.14F, 0.85F}, 0.035F));
  brush(texel, fur, to_oval(point, {0, 0.71F}, {0.18F, 0.16F}));
  brush(texel, pads, to_oval(point, {0, 0.655F}, {0.08F, 0.065F}));
  brush(texel, pastels[0], to_oval(point, {0.055F, 0.545F}, {0.06F, 0.03F}));
  brush(texel, mural_ink,
        std::min(to_oval(point, {0, 0.68F}, {0.028F, 0.018F}),
                 to_disc(point, {0.07F, 0.755F}, 0.022F)));
  if (point.y < 0.645F)
    brush(texel, mural_ink, std::abs(to_disc(point, {0, 0.67F}, 0.05F)) - 0.004F);
  // Damp has made the eyes run.
  const float run = 0.1F + 0.7F * (at.noise({0.012F, 1.F}, 1, seed) - 0.3F);
  texel.stain(glm::vec3(0.12F), ramp(0.024F, 0.008F, std::abs(point.x - 0.07F)) *
                                    ramp(0.755F - run, 0.75F, point.y) *
                                    ramp(0.76F, 0.75F, point.y));
  return flaked(texel, at, seed);
}

Texel paint_balloons(const TexturePoint& at, int seed) {
  constexpr std::array<glm::vec2, 5> balloons{
      {{0.5F, 0.8F}, {0.28F, 0.72F}, {0.72F, 0.74F}, {0.39F, 0.56F}, {0.62F, 0.55F}}};
  Texel texel;
  for (const glm::vec2 balloon : balloons) {
    brush(texel, mural_ink, to_stroke(at.metres, balloon, {0.52F, 0.06F}, 0.002F));
  }
  for (std::size_t index = 0; index < balloons.size(); ++index) {
    const glm::vec2 local = seen_from(at.metres, balloons[index], 0.5F - balloons[index].x);
    brush(texel, pastels[index],
          std::min(to_oval(local, {0, 0}, {0.105F, 0.13F}), to_disc(local, {0, -0.135F}, 0.015F)));
    texel.cover({mural_white, 1}, inside(to_oval(local, {-0.045F, 0.055F}, {0.015F, 0.028F})));
  }
  return flaked(texel, at, seed);
}

}  // namespace zombs::generator::textures
