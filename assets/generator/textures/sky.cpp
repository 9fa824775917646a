#include <array>
#include <cmath>

#include "assets/generator/textures/outlines.hpp"
#include "assets/generator/textures/painters.hpp"

namespace zombs::generator::textures {
namespace {

constexpr float horizon_degrees = 15;
constexpr glm::vec3 fire_glow{0.3F, 0.07F, 0.014F};

struct Blaze {
  float bearing;
  float size;
};

constexpr std::array<Blaze, 8> blazes{{{14, 0.7F},
                                       {62, 1.1F},
                                       {97, 0.5F},
                                       {148, 0.9F},
                                       {186, 1.2F},
                                       {238, 0.55F},
                                       {281, 1},
                                       {325, 0.6F}}};

/// A ring of buildings at one distance. Sizes are in degrees.
struct CityRing {
  float plot;  ///< Divides 360.
  float foot;  ///< From the horizon.
  float tallest;
  float storey;
  float haze;
};

constexpr std::array<CityRing, 5> city_rings{{{1.5F, -0.5F, 4.5F, 0.18F, 0.5F},
                                              {3, -2, 9, 0.26F, 0.28F},
                                              {5, -5, 15, 0.4F, 0.12F},
                                              {9, -10, 22, 0.62F, 0.045F},
                                              {12, -17, 12, 0.9F, 0.02F}}};

/// Degrees round from `bearing`, the short way.
float degrees_from(const TexturePoint& at, float bearing) {
  return std::remainder(at.metres.x - bearing, at.sheet_m.x);
}

/// How strongly the fires light this bearing.
float firelight(const TexturePoint& at) {
  float sum = 0.14F;
  for (const Blaze& blaze : blazes)
    sum += blaze.size * ramp(30 * blaze.size, 0, std::abs(degrees_from(at, blaze.bearing)));
  return sum;
}

void raise_smoke(Texel& texel, const TexturePoint& at, const Blaze& blaze) {
  const float height = at.metres.y - horizon_degrees;
  const float aside = degrees_from(at, blaze.bearing) - 0.022F * height * height;
  const float width = blaze.size * (3.5F + 0.42F * height);
  if (height < -1 || std::abs(aside) > width) return;
  const float billow = at.noise(4.F, 5, 1000);
  const float thickness =
      ramp(0.25F, 0.6F, ramp(width, 0, std::abs(aside)) * (1.9F * billow - 0.1F)) *
      ramp(29, 12, height);
  const float lit = ramp(18 * blaze.size, 0, height) * ramp(0.7F, 0.3F, billow);
  texel.cover({glm::vec3(0.007F) + fire_glow * (0.012F + 0.7F * lit * lit), 1}, 0.93F * thickness);
  const float flame =
      ramp(width * 0.8F, 0, std::abs(aside)) * 1.8F * at.noise({0.7F, 2.2F}, 4, 1001) -
      height / (8 * blaze.size);
  texel.cover(
      {glm::mix(glm::vec3(0.7F, 0.12F, 0.012F), glm::vec3(1, 0.5F, 0.1F), ramp(0.2F, 0.7F, flame)),
       1},
      ramp(0, 0.35F, flame));
}

void raise_buildings(Texel& texel, const TexturePoint& at, const CityRing& ring, float glow,
                     int seed) {
  const Tile plot = at.tile({ring.plot, at.sheet_m.y});
  const glm::vec2 point(plot.from_centre_m.x, at.metres.y - horizon_degrees - ring.foot);
  const float height = ring.tallest * (0.3F + 0.7F * std::pow(plot.chance(seed), 3.F));
  const float half = ring.plot * (0.27F + 0.25F * plot.chance(seed + 1));
  const float mast = half * (plot.chance(seed + 2) - 0.5F);
  const float to_block = to_rectangle(point, {0, 0}, {half, height});
  const float to_top = std::min(
      to_rectangle(point, {mast, height}, {half * 0.45F, ring.storey * 2 * plot.chance(seed + 3)}),
      to_rectangle(point, {mast, height},
                   {0.04F, ring.storey * 9 * (plot.chance(seed + 4) - 0.4F)}));
  const float cover = ramp(0.05F, -0.05F, std::min(to_block, to_top));
  if (cover == 0) return;

  // The streets glow from below, and one side of each block catches the moon.
  glm::vec3 light =
      glm::vec3(0.004F, 0.0055F, 0.008F) * (point.x > half * 0.45F ? 1.7F : 1) +
      fire_glow * glow * (0.5F * ring.haze + 0.07F * ramp(ring.tallest * 0.4F, 0, point.y));
  if (to_block < -0.4F * ring.storey) {
    const Tile window = at.tile({0.7F * ring.storey, ring.storey});
    const float pane = ramp(0.1F, 0.22F, window.to_edge_m / ring.storey);
    const bool is_alight =
        plot.chance(seed + 5) < 0.25F * glow && at.noise({2.5F, 1.5F}, 2, seed) > 0.58F;
    const bool has_power = window.chance(seed) < 0.3F * (plot.chance(seed + 6) - 0.55F);
    const glm::vec3 inside =
        is_alight ? glm::vec3(0.8F, 0.19F, 0.025F) : glm::vec3(0.2F, 0.17F, 0.1F);
    light = glm::mix(
        light, is_alight || has_power ? inside * window.chance(seed + 1) : light * 0.6F, pane);
  }
  texel.cover({light, 1}, cover);
}

}  // namespace

Texel paint_skyline(const TexturePoint& at) {
  const float height = at.metres.y - horizon_degrees;
  const float glow = firelight(at);
  const float low = ramp(26, -6, height);
  Texel texel{fire_glow * glow * 0.6F * low * low * low, ramp(3, 0, height)};
  texel.colour *= 0.1F + 0.9F * ramp(-8, 0, height);
  for (const Blaze& blaze : blazes) raise_smoke(texel, at, blaze);
  int seed = 1010;
  for (const CityRing& ring : city_rings) raise_buildings(texel, at, ring, glow, seed += 10);
  texel.cover({glm::vec3(0.004F, 0.005F, 0.007F), 1}, ramp(4, 0.5F, at.metres.y));
  return texel;
}

Texel paint_clouds(const TexturePoint& at) {
  const float thickness = at.noise(0.25F, 6, 1100);
  const float billows = 1 - 2.5F * std::abs(at.noise(0.1F, 5, 1101) - 0.5F);
  return {{thickness, billows * billows, 0}, 1};
}

}  // namespace zombs::generator::textures
