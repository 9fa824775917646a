#pragma once

#include "render/ui/hud/situation.hpp"

namespace zombs {

/// The room that the face takes in the bottom right corner, within the margin.
inline constexpr Point awareness_face_size{108, 124};

/// A zombie's face in the level's colour: asleep at the lowest, and howling at the highest.
void draw_awareness_face(Canvas& canvas, const Situation& now, Awareness level);

}  // namespace zombs
