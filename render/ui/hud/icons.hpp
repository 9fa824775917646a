#pragma once

#include <optional>

#include "messages/rules/looks.hpp"
#include "messages/values/values.hpp"
#include "render/canvas/canvas.hpp"

namespace zombs::render::ui {

/// Each fits in a square of `size` round `centre`.
void draw_weapon_icon(canvas::Canvas& canvas, WeaponIcon icon, std::int32_t tier,
                      canvas::Point centre, float size, canvas::Rgba colour);
void draw_key_icon(canvas::Canvas& canvas, canvas::Point centre, float size, canvas::Rgba colour);
void draw_padlock_icon(canvas::Canvas& canvas, canvas::Point centre, float size,
                       canvas::Rgba colour);

inline canvas::Rgba colour_or(const std::optional<Vec3>& colour, canvas::Rgba usual) {
  return colour ? canvas::Rgba(*colour, 1) : usual;
}

/// The colour of an item's halo, made light enough to read on black.
canvas::Rgba hud_colour_of(const ItemLook& item);

}  // namespace zombs::render::ui
