#pragma once

#include "render/ui/hud/exploration.hpp"
#include "render/ui/hud/situation.hpp"

namespace zombs {

inline constexpr float minimap_side = 184;
/// Enemies show on the minimap within this.
inline constexpr float minimap_enemy_metres = 12;

/// Bottom left: what is round the player.
void draw_minimap(Canvas& canvas, const Situation& now, const Exploration& explored);
/// Over the whole screen: all that he has explored.
void draw_floor_map(Canvas& canvas, const Situation& now, const Exploration& explored);

}  // namespace zombs
