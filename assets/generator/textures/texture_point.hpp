#pragma once

#include <glm/vec2.hpp>

namespace zombs::generator::textures {

/// A number in [0, 1) that depends only on its arguments.
float scatter(int first, int second, int seed);

/// One of a grid of tiles, as seen from a spot on it.
struct Tile {
  glm::ivec2 index;
  glm::vec2 from_centre_m;
  float to_edge_m;

  float chance(int seed) const { return scatter(index.x, index.y, seed); }
};

/// A place on a sheet that repeats in both directions, and the patterns that repeat with it.
struct TexturePoint {
  glm::vec2 metres;  ///< From the bottom left corner.
  glm::vec2 sheet_m;

  /// Fractal noise around one half, seldom beyond 0.2 or 0.8, with features of about this size.
  float noise(glm::vec2 feature_m, int octaves, int seed) const;
  float noise(float feature_m, int octaves, int seed) const {
    return noise(glm::vec2(feature_m), octaves, seed);
  }

  /// White noise in [0, 1), different in every texel.
  float grain(int seed) const;

  /// The distance in metres to a net of jagged cracks.
  float to_crack(float spacing_m, int seed) const;

  /// `tile_m` must divide the sheet.
  Tile tile(glm::vec2 tile_m) const;
  /// Tiles laid like bricks, with every other course shifted by half.
  Tile bond(glm::vec2 tile_m) const;
};

}  // namespace zombs::generator::textures
