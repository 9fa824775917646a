#include "render/hud/screens.hpp"

#include "levels/queries.hpp"
#include "render/hud/inks.hpp"
#include "render/hud/scoreboard.hpp"
#include "render/hud/standings.hpp"

namespace zombs {
namespace {

constexpr TextStyle key_cap_style{14, inks::bone, Face::bold, Align::centre};

float key_cap_width(Canvas& canvas, std::string_view label) {
  return std::max(canvas.width_of(label, key_cap_style) + 16, 26.0F);
}

void draw_heading(Canvas& canvas, std::string_view text, float above_middle, Ink ink) {
  const Point baseline = canvas.size() / 2.0F - Point(0, above_middle);
  canvas.text(text, baseline, {46, ink, Face::serif, Align::centre, 0.1F});
  canvas.rectangle(baseline + Point(-60, 22), {120, 1.5F}, faded(ink, 0.6F));
}

void draw_bindings(Canvas& canvas, std::span<const Binding> bindings, Point top) {
  Point pen = top;
  const auto begin_row = [&](std::string_view purpose) {
    canvas.text(purpose, {top.x - 14, pen.y + 19}, {16, inks::dim, Face::plain, Align::right});
    pen.x = top.x;
  };
  begin_row("Look");
  draw_key_cap(canvas, "Mouse", pen);
  std::string_view purpose;
  for (const Binding& binding : bindings) {
    if (binding.purpose != purpose) {
      purpose = binding.purpose;
      pen.y += 34;
      begin_row(purpose);
    }
    pen.x += 4 + draw_key_cap(canvas, label_of(binding.control), pen);
  }
}

void draw_match_ending(Canvas& canvas, const WorldSnapshot& world) {
  const bool has_won = world.outcome == Outcome::won;
  const Point middle = canvas.size() / 2.0F;
  draw_heading(canvas, has_won ? "VICTORY" : "DEFEAT", 255, has_won ? inks::hint : inks::alarm);
  canvas.text(verdict_of(world), middle - Point(0, 198),
              {22, inks::bone, Face::plain, Align::centre});
  draw_scoreboard(canvas, world, middle.y - 170);
}

void draw_horde_ending(Canvas& canvas, const WorldSnapshot& world) {
  canvas.rectangle({0, canvas.size().y / 2 - 185}, {canvas.size().x, 285}, inks::plate);
  draw_heading(canvas, "OVERRUN", 110, inks::alarm);
  const PlayerStatus* status = find_player(world, first_player);
  const Tally tally = status != nullptr ? status->tally : Tally{};
  Point pen = canvas.size() / 2.0F + Point(-230, 25);
  const auto show = [&](std::string_view label, std::int64_t figure, Ink ink) {
    canvas.text(std::to_string(figure), pen, {54, ink, Face::bold, Align::centre});
    canvas.text(label, pen + Point(0, 32), {16, inks::dim, Face::plain, Align::centre});
    pen.x += 230;
  };
  show("WAVE REACHED", world.contest.wave, inks::bone);
  show("SCORE", tally.score, inks::hint);
  show("KILLS", tally.kills, inks::bone);
}

}  // namespace

float draw_key_cap(Canvas& canvas, std::string_view label, Point corner) {
  const Point size{key_cap_width(canvas, label), 26};
  canvas.rectangle(corner, size, faded(inks::dim, 0.8F));
  canvas.rectangle(corner + 1.0F, size - Point(2, 3), {0.06F, 0.07F, 0.07F, 1});
  canvas.text(label, corner + Point(size.x / 2, 18), key_cap_style);
  return size.x;
}

void draw_key_hints(Canvas& canvas, std::span<const KeyHint> hints) {
  constexpr float inner_gap = 10;
  constexpr float outer_gap = 34;
  constexpr TextStyle style{16, inks::bone};
  float width = -outer_gap;
  for (const KeyHint& hint : hints) {
    width += key_cap_width(canvas, hint.key) + inner_gap + canvas.width_of(hint.meaning, style) +
             outer_gap;
  }
  Point pen{(canvas.size().x - width) / 2, canvas.size().y - 58};
  for (const KeyHint& hint : hints) {
    pen.x += draw_key_cap(canvas, hint.key, pen) + inner_gap;
    pen.x += canvas.text(hint.meaning, pen + Point(0, 19), style) + outer_gap;
  }
}

void draw_level_name(Canvas& canvas, std::string_view name, float opacity) {
  canvas.paragraph(name, {canvas.size().x / 2, canvas.size().y * 0.33F}, 860,
                   {34, faded(inks::bone, opacity), Face::serif, Align::centre, 0.04F});
}

Point pause_menu_corner(const Canvas& canvas) {
  return canvas.size() / 2.0F - Point(Menu::row_size.x + 75, 150);
}

void draw_pause(Canvas& canvas, const Menu& menu, std::span<const Binding> bindings) {
  draw_heading(canvas, "PAUSED", 230, inks::bone);
  menu.draw(canvas, pause_menu_corner(canvas));
  draw_bindings(canvas, bindings, canvas.size() / 2.0F + Point(240, -150));
  draw_key_hints(
      canvas, std::array<KeyHint, 3>{{{"↑ ↓", "Select"}, {"Enter", "Choose"}, {"Esc", "Resume"}}});
}

void draw_ending(Canvas& canvas, const WorldSnapshot& world, const LevelPlan& plan) {
  // An arena is too bright to read against while it fades.
  if (is_arena(plan.mode)) canvas.rectangle({0, 0}, canvas.size(), inks::plate);
  if (plan.mode == Mode::hook) return draw_match_ending(canvas, world);
  if (plan.mode == Mode::horde) return draw_horde_ending(canvas, world);
  if (world.outcome == Outcome::lost) return draw_heading(canvas, "YOU DIED", 90, inks::blood);
  draw_heading(canvas, plan.mode == Mode::practice ? "WELL DONE" : "YOU MADE IT", 90, inks::bone);
  canvas.paragraph(plan.ending, canvas.size() / 2.0F - Point(0, 20), 640,
                   {.size = 21,
                    .ink = inks::thought,
                    .face = Face::serif,
                    .align = Align::centre,
                    .is_backed = true});
}

void draw_ending_keys(Canvas& canvas, bool can_restart) {
  constexpr std::array<KeyHint, 3> hints{
      {{"Enter", "Play again"}, {"F2", "Title screen"}, {"Esc", "Menu"}}};
  draw_key_hints(canvas, std::span(hints).subspan(can_restart ? 0 : 1));
}

}  // namespace zombs
