// What takes over the whole screen: the level's title, the pause, and the end.

#include "render/hud/panels.hpp"

namespace zombs {
namespace {

struct Choice {
  std::string_view key;
  std::string_view meaning;
};

void draw_heading(Canvas& canvas, std::string_view text, float baseline, Ink ink) {
  const float middle = canvas.size().x / 2;
  canvas.text(text, {middle, baseline}, {46, ink, Face::serif, Align::centre, 0.16F});
  canvas.rectangle({middle - 60, baseline + 22}, {120, 1.5F}, faded(ink, 0.6F));
}

void draw_choices(Canvas& canvas, const std::vector<Choice>& choices, float top) {
  constexpr float pitch = 200;
  float left = (canvas.size().x - pitch * choices.size()) / 2 + 30;
  for (const Choice& choice : choices) {
    const float cap = draw_key_cap(canvas, choice.key, {left, top});
    canvas.text(choice.meaning, {left + cap + 10, top + 19}, {17, inks::hint});
    left += pitch;
  }
}

}  // namespace

void draw_title(Canvas& canvas, std::string_view name, float opacity) {
  canvas.paragraph(name, {canvas.size().x / 2, canvas.size().y * 0.33F}, 860,
                   {34, faded(inks::bone, opacity), Face::serif, Align::centre, 0.04F});
}

void draw_pause(Canvas& canvas, std::span<const Binding> bindings, bool can_restart) {
  constexpr float row_height = 34;
  const Point middle = canvas.size() / 2.0F;
  draw_heading(canvas, "PAUSED", middle.y - 230, inks::bone);
  Point pen{0, middle.y - 175};
  const auto begin_row = [&](std::string_view purpose) {
    canvas.text(purpose, {middle.x - 14, pen.y + 19}, {17, inks::dim, Face::plain, Align::right});
    pen.x = middle.x + 14;
  };
  begin_row("Look");
  draw_key_cap(canvas, "Mouse", pen);
  std::string_view purpose;
  for (const Binding& binding : bindings) {
    if (binding.purpose != purpose) {
      purpose = binding.purpose;
      pen.y += row_height;
      begin_row(purpose);
    }
    pen.x += 5 + draw_key_cap(canvas, label_of(binding.control), pen);
  }
  std::vector<Choice> choices{{"Esc", "Resume"}, {"Q", "Quit"}};
  if (can_restart) choices.insert(choices.begin() + 1, {"N", "Start again"});
  draw_choices(canvas, choices, pen.y + 2.2F * row_height);
}

void draw_ending(Canvas& canvas, Outcome outcome, std::string_view ending, bool can_restart) {
  const Point middle = canvas.size() / 2.0F;
  const bool has_won = outcome == Outcome::won;
  draw_heading(canvas, has_won ? "YOU MADE IT" : "YOU DIED", middle.y - 90,
               has_won ? inks::bone : inks::blood);
  if (has_won) {
    canvas.paragraph(ending, middle - Point(0, 20), 640,
                     {.size = 21,
                      .ink = inks::thought,
                      .face = Face::serif,
                      .align = Align::centre,
                      .is_backed = true});
  }
  std::vector<Choice> choices{{"Esc", "Quit"}};
  if (can_restart) choices.insert(choices.begin(), {"Enter", "Play again"});
  draw_choices(canvas, choices, middle.y + 170);
}

}  // namespace zombs
