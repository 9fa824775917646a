#include "render/ui/hud/screens.hpp"

#include <utility>

#include "levels/physics/queries.hpp"
#include "render/ui/hud/scoreboard.hpp"

namespace zombs::render::ui {
namespace {

constexpr canvas::TextStyle key_cap_style{14, canvas::colours::bone, canvas::Face::bold,
                                          canvas::Align::centre};

constexpr canvas::TextStyle key_hint_style{16, canvas::colours::bone};
constexpr float key_hint_gap = 10;
constexpr float gap_between_hints = 34;

float width_of_hints(canvas::Canvas& canvas, std::span<const KeyHint> hints) {
  float width = -gap_between_hints;
  for (const KeyHint& hint : hints) {
    width += key_cap_width(canvas, hint.key) + key_hint_gap +
             canvas.width_of(hint.meaning, key_hint_style) + gap_between_hints;
  }
  return width;
}

void draw_row_of_hints(canvas::Canvas& canvas, std::span<const KeyHint> hints, float top) {
  canvas::Point pen{(canvas.size().x - width_of_hints(canvas, hints)) / 2, top};
  for (const KeyHint& hint : hints) pen.x += draw_key_hint(canvas, hint, pen) + gap_between_hints;
}

}  // namespace

float key_cap_width(canvas::Canvas& canvas, std::string_view label) {
  return std::max(canvas.width_of(label, key_cap_style) + 16, 26.0F);
}

float draw_key_cap(canvas::Canvas& canvas, std::string_view label, canvas::Point corner) {
  const canvas::Point size{key_cap_width(canvas, label), 26};
  canvas.rectangle(corner, size, canvas::faded(canvas::colours::dim, 0.8F));
  const float edge = std::max(canvas.pixel(), 1.0F);
  canvas.rectangle(corner + edge, size - canvas::Point(2, 3) * edge, {0.06F, 0.07F, 0.07F, 1});
  canvas.text(label, corner + canvas::Point(size.x / 2, 18), key_cap_style);
  return size.x;
}

float draw_key_hint(canvas::Canvas& canvas, const KeyHint& hint, canvas::Point corner) {
  const float indent = draw_key_cap(canvas, hint.key, corner) + key_hint_gap;
  return indent + canvas.text(hint.meaning, corner + canvas::Point(indent, 19), key_hint_style);
}

void draw_key_hints(canvas::Canvas& canvas, std::span<const KeyHint> hints) {
  draw_row_of_hints(canvas, hints, canvas.size().y - 58);
}

void draw_basic_controls(canvas::Canvas& canvas, const settings::ControlLabels& control_labels) {
  const std::string fire = control_labels.label_of(Action::fire);
  const std::string jump = control_labels.label_of(Action::jump);
  const std::string hooks = control_labels.label_of(Action::hook_left) + "  " +
                            control_labels.label_of(Action::hook_right) + "  " +
                            control_labels.label_of(Action::hook_forward);
  const std::string card =
      control_labels.is_for_gamepad ? "Start" : control_labels.label_of(settings::Toggle::controls);
  const std::array<KeyHint, 4> hints{
      {{fire, "Fire"}, {jump, "Jump"}, {hooks, "Hook, in the air"}, {card, "All controls"}}};
  const float top = canvas.size().y - 150;
  const float width = width_of_hints(canvas, hints) + 24;
  canvas.rectangle({(canvas.size().x - width) / 2, top - 8}, {width, 42}, canvas::colours::plate);
  draw_row_of_hints(canvas, hints, top);
}

void draw_heading(canvas::Canvas& canvas, std::string_view text, float above_middle,
                  canvas::Rgba colour) {
  const canvas::Point baseline = canvas.size() / 2.0F - canvas::Point(0, above_middle);
  canvas.text(text, baseline, {46, colour, canvas::Face::serif, canvas::Align::centre, 0.1F});
  canvas.rectangle(baseline + canvas::Point(-60, 22), {120, 1.5F}, canvas::faded(colour, 0.6F));
}

void draw_statistics(canvas::Canvas& canvas, float baseline, float size,
                     std::span<const Statistic> statistics) {
  constexpr float pitch = 230;
  canvas::Point pen{(canvas.size().x - pitch * (static_cast<float>(statistics.size()) - 1)) / 2,
                    baseline};
  for (const Statistic& each : statistics) {
    canvas.text(each.value, pen, {size, each.colour, canvas::Face::bold, canvas::Align::centre});
    canvas.text(each.label, pen + canvas::Point(0, 30),
                {15, canvas::colours::dim, canvas::Face::plain, canvas::Align::centre});
    pen.x += pitch;
  }
}

void draw_level_name(canvas::Canvas& canvas, std::string_view name, float opacity) {
  canvas.paragraph(name, {canvas.size().x / 2, canvas.size().y * 0.33F}, 860,
                   {34, canvas::faded(canvas::colours::bone, opacity), canvas::Face::serif,
                    canvas::Align::centre, 0.04F});
}

void draw_bindings(canvas::Canvas& canvas, const settings::ControlLabels& control_labels,
                   canvas::Point top) {
  canvas::Point pen = top;
  const auto begin_row = [&](std::string_view purpose) {
    canvas.text(purpose, {top.x - 14, pen.y + 19},
                {16, canvas::colours::dim, canvas::Face::plain, canvas::Align::right});
    pen.x = top.x;
  };
  begin_row("Look");
  draw_key_cap(canvas, control_labels.is_for_gamepad ? "Right stick" : "Mouse", pen);
  std::string_view purpose;
  for (const settings::Binding& binding : control_labels.bindings) {
    if (binding.purpose.empty()) continue;
    for (const std::string& label : control_labels.labels_of(binding)) {
      if (std::exchange(purpose, binding.purpose) != binding.purpose) {
        pen.y += 28;
        begin_row(purpose);
      }
      pen.x += 4 + draw_key_cap(canvas, label, pen);
    }
  }
}

void draw_controls_card(canvas::Canvas& canvas, const settings::ControlLabels& control_labels) {
  canvas.rectangle({0, 0}, canvas.size(), canvas::colours::plate);
  draw_heading(canvas, "CONTROLS", 260, canvas::colours::bone);
  draw_bindings(canvas, control_labels, canvas.size() / 2.0F + canvas::Point(20, -210));
  const std::string key =
      control_labels.is_for_gamepad ? "B" : control_labels.label_of(settings::Toggle::controls);
  const std::array<KeyHint, 3> hints{
      {{key, "Close"}, {"Esc", "Close, then the menu"}, {"F2", "Title screen"}}};
  draw_key_hints(canvas, std::span(hints).first(control_labels.is_for_gamepad ? 1 : 3));
}

void draw_match_ending(canvas::Canvas& canvas, const WorldSnapshot& world, PlayerId viewer) {
  const bool has_won = levels::outcome_for(viewer, world) == Outcome::won;
  const canvas::Point middle = canvas.size() / 2.0F;
  draw_heading(canvas, has_won ? "VICTORY" : "DEFEAT", 255,
               has_won ? canvas::colours::hint : canvas::colours::alarm);
  canvas.text(verdict_of(world, viewer), middle - canvas::Point(0, 198),
              {22, canvas::colours::bone, canvas::Face::plain, canvas::Align::centre});
  draw_scoreboard(canvas, world, viewer, middle.y - 170);
}

void draw_horde_ending(canvas::Canvas& canvas, const WorldSnapshot& world, PlayerId viewer) {
  canvas.rectangle({0, canvas.size().y / 2 - 185}, {canvas.size().x, 285}, canvas::colours::plate);
  draw_heading(canvas, "OVERRUN", 110, canvas::colours::alarm);
  const PlayerStatus* status = levels::find_player(world, viewer);
  const Tally tally = status != nullptr ? status->tally : Tally{};
  draw_statistics(
      canvas, canvas.size().y / 2 + 25, 54,
      std::array<Statistic, 3>{{{"WAVE REACHED", std::to_string(world.contest.wave)},
                                {"SCORE", std::to_string(tally.score), canvas::colours::hint},
                                {"KILLS", std::to_string(tally.kills)}}});
}

void draw_lesson_ending(canvas::Canvas& canvas, const levels::LevelPlan& plan) {
  draw_heading(canvas, "WELL DONE", 90, canvas::colours::bone);
  canvas.paragraph(plan.ending, canvas.size() / 2.0F - canvas::Point(0, 20), 640,
                   {.size = 21,
                    .colour = canvas::colours::thought,
                    .face = canvas::Face::serif,
                    .align = canvas::Align::centre,
                    .is_backed = true});
}

void draw_ending_keys(canvas::Canvas& canvas, bool can_restart, bool is_for_gamepad) {
  if (is_for_gamepad) return draw_key_hints(canvas, std::array<KeyHint, 1>{{{"Start", "Menu"}}});
  constexpr std::array<KeyHint, 3> hints{
      {{"Enter", "Play again"}, {"F2", "Title screen"}, {"Esc", "Menu"}}};
  draw_key_hints(canvas, std::span(hints).subspan(can_restart ? 0 : 1));
}

}  // namespace zombs::render::ui
