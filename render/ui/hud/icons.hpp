#pragma once

#include "messages/values/values.hpp"
#include "render/canvas/canvas.hpp"

namespace zombs {

/// Each fits in a square of `size` round `centre`.
void draw_weapon_icon(Canvas& canvas, WeaponKind kind, std::int32_t tier, Point centre, float size,
                      Rgba colour);
void draw_key_icon(Canvas& canvas, Point centre, float size, Rgba colour);
void draw_padlock_icon(Canvas& canvas, Point centre, float size, Rgba colour);

/// The colour of an item's halo, made light enough to read on black.
Rgba hud_colour_of(Item item);

}  // namespace zombs
