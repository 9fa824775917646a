#pragma once

// What takes over the whole screen: the level's title, the controls, and the end.

#include "levels/geometry/plan.hpp"
#include "messages/snapshot/snapshot.hpp"
#include "render/canvas/colours.hpp"
#include "render/settings/bindings.hpp"

namespace zombs {

struct KeyHint {
  std::string_view key;
  std::string_view meaning;
};

struct Statistic {
  std::string_view label;
  std::string value;
  Rgba colour = colours::bone;
};

float key_cap_width(Canvas& canvas, std::string_view label);
/// A key's name in a box that starts at `corner`. Returns the width.
float draw_key_cap(Canvas& canvas, std::string_view label, Point corner);
/// A key cap, and then what the key does. Returns the width.
float draw_key_hint(Canvas& canvas, const KeyHint& hint, Point corner);
/// In a row along the bottom.
void draw_key_hints(Canvas& canvas, std::span<const KeyHint> hints);

/// The basic controls, for the modes that have no objectives to teach them.
void draw_basic_controls(Canvas& canvas, const ControlLabels& control_labels);

void draw_heading(Canvas& canvas, std::string_view text, float above_middle, Rgba colour);
/// In a centred row on `baseline`, each over its label.
void draw_statistics(Canvas& canvas, float baseline, float size,
                     std::span<const Statistic> statistics);

void draw_level_name(Canvas& canvas, std::string_view name, float opacity);
/// What each control does, to the left of `top`, and its name, to the right.
void draw_bindings(Canvas& canvas, const ControlLabels& control_labels, Point top);
void draw_controls_card(Canvas& canvas, const ControlLabels& control_labels);
/// Of a match, a horde or the practice room.
void draw_ending(Canvas& canvas, const WorldSnapshot& world, PlayerId viewer,
                 const LevelPlan& plan);
void draw_ending_keys(Canvas& canvas, bool can_restart, bool is_for_gamepad);

}  // namespace zombs
