#pragma once

// What takes over the screen in a story: a death, the way between two floors, and the end.

#include "render/ui/hud/hud_context.hpp"
#include "render/ui/hud/recap.hpp"

namespace zombs::render::ui {

inline constexpr float floor_card_seconds = 5.2F;

/// `seconds` have passed since the death.
void draw_death(canvas::Canvas& canvas, const HudContext& context, std::span<const RecapStep> recap,
                float seconds);
/// The last words of the floor that was left and the name of the one that was entered, over black
/// that lifts.
void draw_floor_card(canvas::Canvas& canvas, const levels::LevelPlan& left,
                     const levels::LevelPlan& entered, float age_seconds);
void draw_story_ending(canvas::Canvas& canvas, const levels::Floors& floors, const Chapter& chapter,
                       Ticks ended_at);

}  // namespace zombs::render::ui
