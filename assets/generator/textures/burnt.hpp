#pragma once

#include "assets/generator/textures/spot.hpp"
#include "assets/generator/textures/texel.hpp"

// What a fire leaves: surfaces, and decals to go over them.

namespace zombs {

Texel paint_burnt_wall(const Spot& at);
Texel paint_burnt_floor(const Spot& at);
Texel paint_burnt_ceiling(const Spot& at);

/// Only what glows: the renderer makes it shine.
Texel paint_embers(const Spot& at, int seed);
Texel paint_soot_plume(const Spot& at, int seed);
Texel paint_burnt_hole(const Spot& at, int seed);

}  // namespace zombs
