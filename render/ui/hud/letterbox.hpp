#pragma once

// What shows in place of the HUD during a scene.

#include "render/ui/hud/hud_context.hpp"

namespace zombs::render::ui {

/// The bars, which slide in and out, and the black that hides a skipped scene. It draws nothing
/// once the last scene is well over.
void draw_letterbox(canvas::Canvas& canvas, const scene::Timeline& timeline);
/// On the bars: the line that is being said, and how to skip.
void draw_scene_text(canvas::Canvas& canvas, const HudContext& context);

}  // namespace zombs::render::ui
