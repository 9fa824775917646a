#pragma once

#include "messages/values/values.hpp"
#include "render/canvas/canvas.hpp"

namespace zombs::render::ui {

/// Each fits in a square of `size` round `centre`.
void draw_weapon_icon(canvas::Canvas& canvas, WeaponKind kind, std::int32_t tier,
                      canvas::Point centre, float size, canvas::Rgba colour);
void draw_key_icon(canvas::Canvas& canvas, canvas::Point centre, float size, canvas::Rgba colour);
void draw_padlock_icon(canvas::Canvas& canvas, canvas::Point centre, float size,
                       canvas::Rgba colour);

/// The colour of an item's halo, made light enough to read on black.
canvas::Rgba hud_colour_of(Item item);

}  // namespace zombs::render::ui
