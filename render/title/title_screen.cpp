#include "render/title/title_screen.hpp"

#include <SDL_events.h>

#include "render/hud/inks.hpp"
#include "render/hud/screens.hpp"
#include "render/title/star_field.hpp"

namespace zombs {

void TitleScreen::open(bool can_resume, std::string news) {
  menu_.open(can_resume);
  news_ = std::move(news);
  if (!news_.empty()) menu_.open_meeting();
  display_.window().capture_mouse(false);
}

std::optional<TitleChoice> TitleScreen::frame() {
  std::optional<TitleChoice> choice;
  for (SDL_Event event; !choice && display_.poll(event);) {
    choice = menu_.handle(event, menu_corner());
  }
  if (menu_.is_on_first_page()) news_.clear();
  listen_for_letters(!choice && !menu_.is_on_first_page());

  draw_backdrop();
  // This frame stays up until the level has been loaded.
  if (choice && choice->way == TitleChoice::Way::start) {
    draw_status("Loading…");
  } else {
    menu_.page().draw(display_.canvas(), menu_corner());
    draw_keys();
  }
  display_.canvas().finish();
  display_.window().present();
  return choice;
}

bool TitleScreen::wait(std::string_view text) {
  for (SDL_Event event; display_.poll(event);) {
    const bool escapes = event.type == SDL_KEYDOWN && event.key.keysym.sym == SDLK_ESCAPE;
    if (event.type == SDL_QUIT) SDL_PushEvent(&event);  // For whatever is shown next.
    if (event.type == SDL_QUIT || escapes) return false;
  }
  news_.clear();
  draw_backdrop();
  draw_status(text);
  draw_key_hints(display_.canvas(), std::array<KeyHint, 1>{{{"Esc", "Give up"}}});
  display_.canvas().finish();
  display_.window().present();
  return true;
}

void TitleScreen::draw_status(std::string_view text) {
  Canvas& canvas = display_.canvas();
  canvas.text(text, canvas.size() / 2.0F + Point(0, 70),
              {22, inks::bone, Face::plain, Align::centre});
}

Point TitleScreen::menu_corner() const {
  // A long page begins higher, to leave room for its notes.
  const float above_middle = std::max(50.0F, menu_.page().height() - 262);
  return display_.canvas().size() / 2.0F - Point(Menu::row_size.x / 2, above_middle);
}

void TitleScreen::draw_backdrop() {
  seconds_ += display_.lap_seconds();
  Canvas& canvas = display_.canvas();
  canvas.begin(display_.window().viewport());
  draw_star_field(canvas, seconds_);
  const Point baseline = canvas.size() / 2.0F - Point(0, 160);
  TextStyle style{124, inks::blood, Face::bold, Align::centre, 0.12F};
  canvas.text("ZOMBS", baseline + Point(0, 6), style);
  style.ink = inks::bone;
  canvas.text("ZOMBS", baseline, style);
  canvas.paragraph(news_.empty() ? "The dead walk. So can you, on the ceiling." : news_,
                   baseline + Point(0, 52), 900,
                   {20, news_.empty() ? inks::dim : inks::alarm, Face::serif, Align::centre});
}

void TitleScreen::draw_keys() {
  std::vector<KeyHint> hints{{"↑ ↓", "Select"}};
  if (!menu_.page().selected().values.empty()) hints.push_back({"← →", "Change"});
  hints.push_back({"Enter", "Choose"});
  if (!menu_.is_on_first_page()) {
    hints.push_back({"Esc", "Back"});
  } else {
    hints.push_back({"F2", "Title, at any time"});
    hints.push_back({"F1", "Back to the game"});
  }
  draw_key_hints(display_.canvas(), hints);
}

}  // namespace zombs
