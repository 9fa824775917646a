#pragma once

#include "assets/generator/textures/spot.hpp"
#include "assets/generator/textures/texel.hpp"

// The children's ward: its mural and lino, and decals of what is painted and pinned on its walls.

namespace zombs {

Texel paint_nursery_wall(const Spot& at);
Texel paint_nursery_floor(const Spot& at);

Texel paint_rainbow(const Spot& at, int seed);
Texel paint_bear(const Spot& at, int seed);
Texel paint_balloons(const Spot& at, int seed);

}  // namespace zombs
