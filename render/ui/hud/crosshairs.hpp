#pragma once

// What is drawn at and round the point of aim.

#include "render/ui/hud/situation.hpp"

namespace zombs {

void draw_crosshair(Canvas& canvas, Point centre, Crosshair crosshair);
/// White for a hit, yellow and ringed for the head, red for a kill.
void draw_hit_marks(Canvas& canvas, Point centre, const Situation& now);
/// Arcs on the sides that blows came from. Ahead is up.
void draw_wounds(Canvas& canvas, const Situation& now);

}  // namespace zombs
