#pragma once

#include "assets/generator/textures/texel.hpp"
#include "assets/generator/textures/texture_point.hpp"

namespace zombs::generator::textures {

// What walls and floors are built of, before any neglect.

/// 1 between two heights, with edges a texel wide.
float band(const TexturePoint& at, float bottom_m, float top_m);

/// No tile lies quite flat or matches its neighbour, which is what breaks up a reflection.
Texel lay_tile(const Tile& tile, glm::vec3 colour, float gloss, float variety);
void add_grout(Texel& texel, const TexturePoint& at, const Tile& tile, float half_width_m);
/// The combed cement that shows where a tile has come away.
Texel tile_bed(const TexturePoint& at, const Tile& tile);

Texel concrete(const TexturePoint& at, glm::vec3 colour, int seed);
Texel brickwork(const TexturePoint& at, int seed);

// The layers of neglect that every surface shares. Each takes a seed, so that no two surfaces are
// marked alike.

inline constexpr glm::vec3 rust_tint{0.36F, 0.24F, 0.12F};
inline constexpr glm::vec3 dirt_tint{0.3F, 0.26F, 0.19F};
inline constexpr glm::vec3 mould_tint{0.1F, 0.12F, 0.075F};
inline constexpr glm::vec3 old_blood{0.05F, 0.004F, 0.003F};

/// 1 in the middle of a decal, falling raggedly to 0 before its edge.
float blot(const TexturePoint& at, int seed);

/// Lifts the finish off the plaster wherever noise passes `threshold`: lower takes more.
void peel(Texel& texel, const TexturePoint& at, float threshold, int seed);

void add_cracks(Texel& texel, const TexturePoint& at, float spacing_m, int seed);

/// Patches of damp, each with the dark line where it dried.
void add_tide_marks(Texel& texel, const TexturePoint& at, float strength, int seed);

/// Leaks that ran down from the ceiling, mould in the corners, and what trolleys and mops left.
void weather_wall(Texel& texel, const TexturePoint& at, float strength, int seed);

/// Trodden dirt, scuffs, wet patches and spots of blood.
void weather_floor(Texel& texel, const TexturePoint& at, float strength, int seed);

}  // namespace zombs::generator::textures
