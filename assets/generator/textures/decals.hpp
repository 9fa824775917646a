#pragma once

#include "assets/generator/textures/spot.hpp"
#include "assets/generator/textures/texel.hpp"

namespace zombs {

/// The atlas has this many tiles across and down, and each is painted as if a metre wide.
inline constexpr glm::ivec2 atlas_tiles{7, 4};

Texel paint_decal_atlas(const Spot& at);

}  // namespace zombs
