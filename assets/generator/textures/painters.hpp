#pragma once

#include "assets/generator/textures/texel.hpp"
#include "assets/generator/textures/texture_point.hpp"

namespace zombs::generator::textures {

Texel paint_ward_wall(const TexturePoint& at);
Texel paint_ward_upper_wall(const TexturePoint& at);
Texel paint_ward_floor(const TexturePoint& at);
Texel paint_tiled_wall(const TexturePoint& at);
Texel paint_tiled_floor(const TexturePoint& at);
Texel paint_service_wall(const TexturePoint& at);
Texel paint_service_upper_wall(const TexturePoint& at);
Texel paint_service_floor(const TexturePoint& at);
Texel paint_office_wall(const TexturePoint& at);
Texel paint_office_upper_wall(const TexturePoint& at);
Texel paint_office_floor(const TexturePoint& at);
Texel paint_hall_floor(const TexturePoint& at);
Texel paint_ceiling(const TexturePoint& at);

/// Near-white dirt, to multiply over plain colours.
Texel paint_grime(const TexturePoint& at);

// What a fire leaves: surfaces, and decals to go over them.

Texel paint_burnt_wall(const TexturePoint& at);
Texel paint_burnt_floor(const TexturePoint& at);
Texel paint_burnt_ceiling(const TexturePoint& at);

/// Only what glows: the renderer makes it shine.
Texel paint_embers(const TexturePoint& at, int seed);
Texel paint_soot_plume(const TexturePoint& at, int seed);
Texel paint_burnt_hole(const TexturePoint& at, int seed);

// The morgue's steel and tile, and the decals that go with it.

Texel paint_morgue_wall(const TexturePoint& at);
Texel paint_morgue_floor(const TexturePoint& at);

Texel paint_drain(const TexturePoint& at, int seed);
Texel paint_radiograph(const TexturePoint& at, int seed);

// The children's ward: its mural and lino, and decals of what is painted and pinned on its walls.

Texel paint_nursery_wall(const TexturePoint& at);
Texel paint_nursery_floor(const TexturePoint& at);

Texel paint_rainbow(const TexturePoint& at, int seed);
Texel paint_bear(const TexturePoint& at, int seed);
Texel paint_balloons(const TexturePoint& at, int seed);

// The roof, in the wet.

Texel paint_roof_wall(const TexturePoint& at);
Texel paint_roof_floor(const TexturePoint& at);

/// A painted deck on a sheet 12 m square, with coverage in alpha.
Texel paint_helipad(const TexturePoint& at);

// What sky.frag makes the night of.

/// The burning city all round, as light and in alpha what it hides of the sky. A metre of the sheet
/// is a degree of the view: 360 by 45, with the horizon at 15.
Texel paint_skyline(const TexturePoint& at);

/// Thickness in red and billows in green, on a sheet one metre square.
Texel paint_clouds(const TexturePoint& at);

/// The atlas has this many tiles across and down, and each is painted as if a metre wide.
inline constexpr glm::ivec2 atlas_tiles{7, 4};

Texel paint_decal_atlas(const TexturePoint& at);

// Decals of blood, each on a sheet one metre square.

Texel paint_splash(const TexturePoint& at, int seed);
Texel paint_handprints(const TexturePoint& at, int seed);
Texel paint_pool(const TexturePoint& at, int seed);
Texel paint_drag_trail(const TexturePoint& at, int seed);
Texel paint_footprints(const TexturePoint& at, int seed);

// Decals of children's drawings, in crayon on a sheet of paper.

Texel paint_drawing_of_home(const TexturePoint& at, int seed);
Texel paint_drawing_of_the_sick(const TexturePoint& at, int seed);
Texel paint_drawing_of_rescue(const TexturePoint& at, int seed);

}  // namespace zombs::generator::textures
