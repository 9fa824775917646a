#pragma once

// What takes over the whole screen: the level's title, the controls, and the end.

#include "levels/geometry/plan.hpp"
#include "messages/snapshot/snapshot.hpp"
#include "render/canvas/colours.hpp"
#include "render/settings/bindings.hpp"

namespace zombs::render::ui {

struct KeyHint {
  std::string_view key;
  std::string_view meaning;
};

struct Statistic {
  std::string_view label;
  std::string value;
  canvas::Rgba colour = canvas::colours::bone;
};

float key_cap_width(canvas::Canvas& canvas, std::string_view label);
/// A key's name in a box that starts at `corner`. Returns the width.
float draw_key_cap(canvas::Canvas& canvas, std::string_view label, canvas::Point corner);
/// A key cap, and then what the key does. Returns the width.
float draw_key_hint(canvas::Canvas& canvas, const KeyHint& hint, canvas::Point corner);
/// In a row along the bottom.
void draw_key_hints(canvas::Canvas& canvas, std::span<const KeyHint> hints);

/// The basic controls, for the modes that have no objectives to teach them.
void draw_basic_controls(canvas::Canvas& canvas, const settings::ControlLabels& control_labels);

void draw_heading(canvas::Canvas& canvas, std::string_view text, float above_middle,
                  canvas::Rgba colour);
/// In a centred row on `baseline`, each over its label.
void draw_statistics(canvas::Canvas& canvas, float baseline, float size,
                     std::span<const Statistic> statistics);

void draw_level_name(canvas::Canvas& canvas, std::string_view name, float opacity);
/// What each control does, to the left of `top`, and its name, to the right.
void draw_bindings(canvas::Canvas& canvas, const settings::ControlLabels& control_labels,
                   canvas::Point top);
void draw_controls_card(canvas::Canvas& canvas, const settings::ControlLabels& control_labels);
void draw_match_ending(canvas::Canvas& canvas, const WorldSnapshot& world, PlayerId viewer);
void draw_horde_ending(canvas::Canvas& canvas, const WorldSnapshot& world, PlayerId viewer);
void draw_lesson_ending(canvas::Canvas& canvas, const levels::LevelPlan& plan);
void draw_ending_keys(canvas::Canvas& canvas, bool can_restart, bool is_for_gamepad);

}  // namespace zombs::render::ui
