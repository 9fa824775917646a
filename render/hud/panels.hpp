#pragma once

// The story's panels.

#include "render/hud/situation.hpp"

namespace zombs {

void draw_weapons(Canvas& canvas, const Situation& now);
/// `recent_health` trails the real one, to show what a blow took.
void draw_vitals(Canvas& canvas, const Situation& now, float recent_health);
void draw_objective(Canvas& canvas, const ObjectivePlan& objective, float age_seconds);
void draw_prompt(Canvas& canvas, const Situation& now);

}  // namespace zombs
