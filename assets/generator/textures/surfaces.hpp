#pragma once

#include "assets/generator/textures/spot.hpp"
#include "assets/generator/textures/texel.hpp"

namespace zombs {

Texel paint_ward_wall(const Spot& at);
Texel paint_ward_upper_wall(const Spot& at);
Texel paint_ward_floor(const Spot& at);
Texel paint_tiled_wall(const Spot& at);
Texel paint_tiled_floor(const Spot& at);
Texel paint_service_wall(const Spot& at);
Texel paint_service_upper_wall(const Spot& at);
Texel paint_service_floor(const Spot& at);
Texel paint_office_wall(const Spot& at);
Texel paint_office_upper_wall(const Spot& at);
Texel paint_office_floor(const Spot& at);
Texel paint_hall_floor(const Spot& at);
Texel paint_ceiling(const Spot& at);

/// Near-white dirt, to multiply over plain colours.
Texel paint_grime(const Spot& at);

}  // namespace zombs
