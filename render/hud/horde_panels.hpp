#pragma once

// What Horde adds to the story's panels.

#include "render/hud/situation.hpp"

namespace zombs {

/// The wave, the time to the next and the zombies alive at the top; the score at the bottom left.
void draw_horde_tally(Canvas& canvas, const Situation& now);
/// For a few seconds after a wave begins or ends.
void draw_wave_banner(Canvas& canvas, const Situation& now);

}  // namespace zombs
