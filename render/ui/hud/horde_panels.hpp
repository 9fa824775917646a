#pragma once

// What Horde adds to the story's panels.

#include "render/ui/hud/situation.hpp"

namespace zombs {

/// Along the bottom: the score, the wave, the zombies alive and the time to the next wave.
void draw_horde_tally(Canvas& canvas, const Situation& now);
/// For a few seconds after a wave begins or ends.
void draw_wave_banner(Canvas& canvas, const Situation& now);

}  // namespace zombs
