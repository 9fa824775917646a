#pragma once

// What takes over the whole screen: the level's title, the controls, the pause, and the end.

#include "levels/plan.hpp"
#include "render/hud/inks.hpp"
#include "render/hud/menu.hpp"
#include "render/input/bindings.hpp"

namespace zombs {

struct KeyHint {
  std::string_view key;
  std::string_view meaning;
};

struct Statistic {
  std::string_view label;
  std::string figure;
  Ink ink = inks::bone;
};

/// A key's name in a box that starts at `corner`. Returns the width.
float draw_key_cap(Canvas& canvas, std::string_view label, Point corner);
/// A key cap, and then what the key does. Returns the width.
float draw_key_hint(Canvas& canvas, const KeyHint& hint, Point corner);
/// In a row along the bottom.
void draw_key_hints(Canvas& canvas, std::span<const KeyHint> hints);

void draw_heading(Canvas& canvas, std::string_view text, float above_middle, Ink ink);
/// In a centred row on `baseline`, each over its label.
void draw_figures(Canvas& canvas, float baseline, float size, std::span<const Statistic> figures);

void draw_level_name(Canvas& canvas, std::string_view name, float opacity);
void draw_controls_card(Canvas& canvas, std::span<const Binding> bindings);
Point pause_menu_corner(const Canvas& canvas);
void draw_pause(Canvas& canvas, std::string_view heading, const Menu& menu,
                std::span<const Binding> bindings);
/// Of a match, a horde or the practice room.
void draw_ending(Canvas& canvas, const WorldSnapshot& world, const LevelPlan& plan);
void draw_ending_keys(Canvas& canvas, bool can_restart);

}  // namespace zombs
