#pragma once

#include "assets/generator/textures/spot.hpp"
#include "assets/generator/textures/texel.hpp"

// The roof, in the wet.

namespace zombs {

Texel paint_roof_wall(const Spot& at);
Texel paint_roof_floor(const Spot& at);

/// A painted deck on a sheet 12 m square, with coverage in alpha.
Texel paint_helipad(const Spot& at);

}  // namespace zombs
