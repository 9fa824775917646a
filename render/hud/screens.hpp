#pragma once

// What takes over the whole screen: the level's title, the pause, and the end.

#include "levels/plan.hpp"
#include "render/hud/menu.hpp"
#include "render/input/bindings.hpp"

namespace zombs {

struct KeyHint {
  std::string_view key;
  std::string_view meaning;
};

/// A key's name in a box that starts at `corner`. Returns the width.
float draw_key_cap(Canvas& canvas, std::string_view label, Point corner);
/// In a row along the bottom.
void draw_key_hints(Canvas& canvas, std::span<const KeyHint> hints);

void draw_level_name(Canvas& canvas, std::string_view name, float opacity);
Point pause_menu_corner(const Canvas& canvas);
void draw_pause(Canvas& canvas, const Menu& menu, std::span<const Binding> bindings);
void draw_ending(Canvas& canvas, const WorldSnapshot& world, const LevelPlan& plan);
void draw_ending_keys(Canvas& canvas, bool can_restart);

}  // namespace zombs
