#pragma once

// The pieces of the HUD that point into the world.

#include "render/ui/hud/situation.hpp"

namespace zombs {

/// Where a place in the world shows on the canvas. Behind the lens there is no such point.
std::optional<Point> point_of(Vec3 place, const Lens& lens, const Canvas& canvas);

void draw_marker(Canvas& canvas, const Situation& now, const ObjectivePlan& objective);
/// Where each hook would land the player.
void draw_landings(Canvas& canvas, const Situation& now, float opacity);
/// A small room in the colours of the surfaces that are under, over, beside and ahead of him.
void draw_compass(Canvas& canvas, const Situation& now, Point centre, float brightness);

}  // namespace zombs
