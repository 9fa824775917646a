#pragma once

#include "assets/generator/textures/spot.hpp"
#include "assets/generator/textures/texel.hpp"

// Decals of children's drawings, in crayon on a sheet of paper.

namespace zombs {

Texel paint_drawing_of_home(const Spot& at, int seed);
Texel paint_drawing_of_the_sick(const Spot& at, int seed);
Texel paint_drawing_of_rescue(const Spot& at, int seed);

}  // namespace zombs
