#pragma once

#include "render/ui/hud/canvas.hpp"

namespace zombs {

/// Fills the canvas with a slow, rolling flight through stars, as it stands after `seconds`.
void draw_star_field(Canvas& canvas, float seconds);

}  // namespace zombs
