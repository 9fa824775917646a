#pragma once

// The story's panels.

#include "render/hud/situation.hpp"

namespace zombs {

void draw_weapons(Canvas& canvas, const Situation& now);
/// `recent_health` trails the real one, to show what a blow took.
void draw_vitals(Canvas& canvas, const Situation& now, float recent_health);
/// With its thought and its hint, all above `bottom`.
void draw_objective(Canvas& canvas, const Situation& now, const ObjectivePlan& objective,
                    float bottom);
void draw_prompt(Canvas& canvas, const Situation& now);

}  // namespace zombs
