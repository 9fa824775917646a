#pragma once

#include "assets/generator/textures/spot.hpp"
#include "assets/generator/textures/texel.hpp"

// Decals of blood, each on a sheet one metre square.

namespace zombs {

Texel paint_splash(const Spot& at, int seed);
Texel paint_handprints(const Spot& at, int seed);
Texel paint_pool(const Spot& at, int seed);
Texel paint_drag_trail(const Spot& at, int seed);
Texel paint_footprints(const Spot& at, int seed);

}  // namespace zombs
