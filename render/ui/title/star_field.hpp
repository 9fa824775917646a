#pragma once

#include "render/canvas/canvas.hpp"

namespace zombs {

/// Fills the canvas with a slow, rolling flight through stars, as it stands after `seconds`.
void draw_star_field(Canvas& canvas, float seconds);

}  // namespace zombs
