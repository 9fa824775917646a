#pragma once

// The panels of the first-person modes.

#include "render/ui/hud/situation.hpp"

namespace zombs {

/// Health and heat, in the bottom corners.
void draw_gauges(Canvas& canvas, const Situation& now, float recent_health);
/// The heat again, beside the crosshair, where the eyes are in a fight.
void draw_heat_arc(Canvas& canvas, const Situation& now);
/// An objective with its thought and its hint, which stay up until it is met.
void draw_lesson(Canvas& canvas, const Situation& now, const ObjectivePlan& objective);
void draw_match_score(Canvas& canvas, const Situation& now);
void draw_kill_feed(Canvas& canvas, const Situation& now);
void draw_own_kill(Canvas& canvas, const Situation& now);
void draw_own_death(Canvas& canvas, const Situation& now);

}  // namespace zombs
