#pragma once

#include "messages/snapshot/snapshot.hpp"
#include "render/canvas/canvas.hpp"

namespace zombs {

/// Bone for no team.
Ink ink_of(Team team);

/// One table, or one for each team. A long one is cut short, but keeps the viewer's row.
void draw_scoreboard(Canvas& canvas, const WorldSnapshot& world, PlayerId viewer, float top);

}  // namespace zombs
