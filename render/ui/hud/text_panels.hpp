#pragma once

// The pieces of the HUD that are read.

#include "render/ui/hud/bulletin.hpp"
#include "render/ui/hud/situation.hpp"

namespace zombs {

/// Its text above the minimap, and its thought and its hint to the right of that.
void draw_objective(Canvas& canvas, const Situation& now, const ObjectivePlan& objective);
void draw_prompt(Canvas& canvas, const Situation& now);
/// Centred, and downwards from `top`.
void draw_notices(Canvas& canvas, const Bulletin& bulletin, float top);
void draw_paper(Canvas& canvas, const Situation& now, const Bulletin::Paper& paper);
void draw_caption(Canvas& canvas, const Situation& now, const Spoke& line);

}  // namespace zombs
