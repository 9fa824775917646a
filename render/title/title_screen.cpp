#include "render/title/title_screen.hpp"

#include <SDL_events.h>

#include "render/hud/inks.hpp"
#include "render/hud/screens.hpp"
#include "render/title/star_field.hpp"

namespace zombs {

void TitleScreen::open(bool can_resume) {
  menu_.open(can_resume);
  display_.window().capture_mouse(false);
}

std::optional<TitleChoice> TitleScreen::frame() {
  std::optional<TitleChoice> choice;
  for (SDL_Event event; !choice && display_.poll(event);) {
    choice = menu_.handle(event, menu_corner());
  }
  seconds_ += display_.lap_seconds();

  Canvas& canvas = display_.canvas();
  canvas.begin(display_.window().viewport());
  draw_star_field(canvas, seconds_);
  draw_name();
  // This frame stays up until the level has been loaded.
  if (choice && choice->way == TitleChoice::Way::start) {
    canvas.text("Loading…", canvas.size() / 2.0F + Point(0, 70),
                {22, inks::bone, Face::plain, Align::centre});
  } else {
    menu_.page().draw(canvas, menu_corner());
    draw_keys();
  }
  canvas.finish();
  display_.window().present();
  return choice;
}

Point TitleScreen::menu_corner() const {
  return display_.canvas().size() / 2.0F - Point(Menu::row_size.x / 2, 50);
}

void TitleScreen::draw_name() {
  Canvas& canvas = display_.canvas();
  const Point baseline = canvas.size() / 2.0F - Point(0, 160);
  TextStyle style{124, inks::blood, Face::bold, Align::centre, 0.12F};
  canvas.text("ZOMBS", baseline + Point(0, 6), style);
  style.ink = inks::bone;
  canvas.text("ZOMBS", baseline, style);
  canvas.text("The dead walk. So can you, on the ceiling.", baseline + Point(0, 52),
              {20, inks::dim, Face::serif, Align::centre});
}

void TitleScreen::draw_keys() {
  std::vector<KeyHint> hints{{"↑ ↓", "Select"}};
  if (!menu_.page().selected().values.empty()) hints.push_back({"← →", "Change"});
  hints.push_back({"Enter", "Choose"});
  if (menu_.is_on_terms()) {
    hints.push_back({"Esc", "Back"});
  } else {
    hints.push_back({"F2", "Title, at any time"});
    hints.push_back({"F1", "Back to the game"});
  }
  draw_key_hints(display_.canvas(), hints);
}

}  // namespace zombs
