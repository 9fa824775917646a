#pragma once

#include "assets/generator/textures/spot.hpp"
#include "assets/generator/textures/texel.hpp"

// What walls and floors are built of, before any neglect.

namespace zombs {

/// 1 between two heights, with edges a texel wide.
float band(const Spot& at, float bottom_m, float top_m);

/// No tile lies quite flat or matches its neighbour, which is what breaks up a reflection.
Texel lay_tile(const Tile& tile, glm::vec3 colour, float gloss, float variety);
void add_grout(Texel& texel, const Spot& at, const Tile& tile, float half_width_m);
/// The combed cement that shows where a tile has come away.
Texel tile_bed(const Spot& at, const Tile& tile);

Texel concrete(const Spot& at, glm::vec3 colour, int seed);
Texel brickwork(const Spot& at, int seed);

}  // namespace zombs
