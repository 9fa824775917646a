#pragma once

// The two top corners in Story and Horde: what the player carries, and how he is.

#include "render/ui/hud/situation.hpp"

namespace zombs {

/// Top left: the weapon in hand, a row of weapons for each tier, and the components.
void draw_weapons(Canvas& canvas, const Situation& now);
/// Top right: keys, and what is used without being taken in hand.
void draw_supplies(Canvas& canvas, const Situation& now);
/// To the left of those. `recent_health` trails the real one, to show what a blow took.
void draw_vitals(Canvas& canvas, const Situation& now, float recent_health);

}  // namespace zombs
