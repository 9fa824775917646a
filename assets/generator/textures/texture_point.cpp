#include "assets/generator/textures/texture_point.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdint>

#include <glm/common.hpp>
#include <glm/geometric.hpp>

namespace zombs::generator::textures {
namespace {

inline std::uint32_t scramble(int first, int second, int seed) {
  std::uint32_t bits = static_cast<std::uint32_t>(first) * 0x9E3779B1U +
                       static_cast<std::uint32_t>(second) * 0x85EBCA77U +
                       static_cast<std::uint32_t>(seed) * 0xC2B2AE3DU;
  bits = (bits ^ (bits >> 15U)) * 0x2C1B3C6DU;
  bits = (bits ^ (bits >> 13U)) * 0x297A2D39U;
  return bits ^ (bits >> 16U);
}

/// Two numbers in [-1, 1] for a point of a lattice.
inline glm::vec2 lattice_vector(int column, int row, int seed) {
  const std::uint32_t bits = scramble(column, row, seed);
  return glm::vec2(static_cast<int>(bits & 0xFFFFU), static_cast<int>(bits >> 16U)) *
             (1 / 32767.5F) -
         1.F;
}

/// Gradient noise around zero. `point` lies in [0, 2 * period).
float repeating_noise(glm::vec2 point, glm::ivec2 period, int seed) {
  const auto wrap = [](int index, int count) { return index >= count ? index - count : index; };
  const glm::ivec2 cell(point);
  const glm::vec2 inside = point - glm::vec2(cell);
  const int left = wrap(cell.x, period.x);
  const int right = wrap(left + 1, period.x);
  const int bottom = wrap(cell.y, period.y);
  const int top = wrap(bottom + 1, period.y);
  // The four corners as one loop, which the compiler turns into vector instructions.
  const std::array columns{left, right, left, right};
  const std::array rows{bottom, bottom, top, top};
  const std::array across{inside.x, inside.x - 1, inside.x, inside.x - 1};
  const std::array up{inside.y, inside.y, inside.y - 1, inside.y - 1};
  std::array<float, 4> slopes{};
  for (std::size_t corner = 0; corner < slopes.size(); ++corner) {
    const glm::vec2 gradient = lattice_vector(columns[corner], rows[corner], seed);
    slopes[corner] = gradient.x * across[corner] + gradient.y * up[corner];
  }
  const glm::vec2 ease = inside * inside * (3.F - 2.F * inside);
  return glm::mix(glm::mix(slopes[0], slopes[1], ease.x), glm::mix(slopes[2], slopes[3], ease.x),
                  ease.y);
}

glm::ivec2 repeats_across(glm::vec2 sheet_m, glm::vec2 feature_m) {
  return glm::max(glm::ivec2(sheet_m / feature_m + 0.5F), 1);
}

}  // namespace

float scatter(int first, int second, int seed) {
  return static_cast<float>(scramble(first, second, seed) >> 8U) * 0x1p-24F;
}

float TexturePoint::noise(glm::vec2 feature_m, int octaves, int seed) const {
  const glm::vec2 fraction = metres / sheet_m;
  glm::ivec2 period = repeats_across(sheet_m, feature_m);
  float sum = 0.5F;
  float weight = 0.55F;
  for (int octave = 0; octave < octaves; ++octave) {
    // Gradient noise is zero on its lattice, so no two lattices may line up.
    const glm::vec2 shift = glm::vec2(0.55F, 0.4F) - 0.11F * octave;
    sum +=
        weight * repeating_noise(fraction * glm::vec2(period) + shift, period, seed * 8 + octave);
    period = period * 2 + 1;
    weight *= 0.55F;
  }
  return sum;
}

float TexturePoint::grain(int seed) const {
  const glm::ivec2 speck(metres * 2000.F);
  return scatter(speck.x, speck.y, seed);
}

float TexturePoint::to_crack(float spacing_m, int seed) const {
  const glm::ivec2 period = repeats_across(sheet_m, glm::vec2(spacing_m));
  const glm::vec2 wander(noise(spacing_m / 3, 3, seed), noise(spacing_m / 3, 3, seed + 1));
  const glm::vec2 point = metres / sheet_m * glm::vec2(period) + wander * 0.45F;
  float nearest = 2;
  float second = 2;
  for (int neighbour = 0; neighbour < 9; ++neighbour) {
    const glm::ivec2 cell = glm::ivec2(point) + glm::ivec2(neighbour % 3 - 1, neighbour / 3 - 1);
    const glm::ivec2 wrapped = (cell + period) % period;
    const glm::vec2 site =
        glm::vec2(cell) + 0.5F + 0.45F * lattice_vector(wrapped.x, wrapped.y, seed);
    const float distance = glm::distance(point, site);
    second = std::min(second, std::max(nearest, distance));
    nearest = std::min(nearest, distance);
  }
  return (second - nearest) * spacing_m / 2;
}

Tile TexturePoint::tile(glm::vec2 tile_m) const {
  const glm::ivec2 index(metres / tile_m);
  const glm::vec2 from_centre = metres - (glm::vec2(index) + 0.5F) * tile_m;
  const glm::vec2 to_edges = tile_m / 2.F - glm::abs(from_centre);
  return {index, from_centre, std::min(to_edges.x, to_edges.y)};
}

Tile TexturePoint::bond(glm::vec2 tile_m) const {
  const float shift = tile(tile_m).index.y % 2 == 1 ? tile_m.x / 2 : 0;
  return TexturePoint{{std::fmod(metres.x + shift, sheet_m.x), metres.y}, sheet_m}.tile(tile_m);
}

}  // namespace zombs::generator::textures
