#pragma once

#include "assets/generator/textures/spot.hpp"
#include "assets/generator/textures/texel.hpp"

// What sky.frag makes the night of.

namespace zombs {

/// The burning city all round, as light and in alpha what it hides of the sky. A metre of the sheet
/// is a degree of the view: 360 by 45, with the horizon at 15.
Texel paint_skyline(const Spot& at);

/// Thickness in red and billows in green, on a sheet one metre square.
Texel paint_clouds(const Spot& at);

}  // namespace zombs
