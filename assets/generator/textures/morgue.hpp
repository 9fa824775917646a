#pragma once

#include "assets/generator/textures/spot.hpp"
#include "assets/generator/textures/texel.hpp"

// The morgue's steel and tile, and the decals that go with it.

namespace zombs {

Texel paint_morgue_wall(const Spot& at);
Texel paint_morgue_floor(const Spot& at);

Texel paint_drain(const Spot& at, int seed);
Texel paint_radiograph(const Spot& at, int seed);

}  // namespace zombs
