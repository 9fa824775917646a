#include "render/ui/title/title_screen.hpp"

#include <SDL_events.h>

#include "render/canvas/inks.hpp"
#include "render/ui/hud/screens.hpp"
#include "render/ui/menu/menu_drawing.hpp"
#include "render/ui/title/star_field.hpp"

namespace zombs {

void TitleScreen::open(const TitleVisit& visit) {
  menu_.open(visit);
  display_.window().capture_mouse(false);
}

std::optional<TitleChoice> TitleScreen::frame() {
  std::optional<TitleChoice> choice;
  for (SDL_Event event; !choice && display_.poll(event);) choice = menu_.handle(event, menu_area());
  const Menu& menu = menu_.menu();
  const std::vector<MenuRow> rows = menu.rows();
  listen_for_letters(!choice && std::ranges::any_of(rows, &MenuRow::field));

  draw_backdrop();
  // This frame stays up until the level has been loaded.
  if (choice && choice->way == TitleChoice::Way::start) {
    draw_status("Loading…");
  } else {
    if (menu.is_on_first_page()) draw_name();
    draw_menu(display_.canvas(), menu, menu_area(), display_.uses_gamepad());
  }
  display_.canvas().finish();
  display_.window().present();
  return choice;
}

bool TitleScreen::wait(std::string_view text) {
  for (SDL_Event event; display_.poll(event);) {
    if (event.type == SDL_QUIT) SDL_PushEvent(&event);  // For whatever is shown next.
    if (event.type == SDL_QUIT || pressed_in(event) == on_key(SDL_SCANCODE_ESCAPE) ||
        pressed_in(event) == on_pad(SDL_CONTROLLER_BUTTON_B)) {
      return false;
    }
  }
  draw_backdrop();
  draw_status(text);
  draw_key_hints(display_.canvas(),
                 std::array<KeyHint, 1>{{{display_.uses_gamepad() ? "B" : "Esc", "Give up"}}});
  display_.canvas().finish();
  display_.window().present();
  return true;
}

MenuArea TitleScreen::menu_area() const {
  constexpr float taken_by_name = 45;
  MenuArea area = MenuArea::on(display_.canvas(), display_.settings().text_zoom());
  if (menu_.menu().is_on_first_page()) {
    area.top_centre.y += taken_by_name;
    area.height -= taken_by_name;
  }
  return area;
}

void TitleScreen::draw_backdrop() {
  seconds_ += display_.lap_seconds();
  display_.canvas().begin(display_.window().viewport());
  draw_star_field(display_.canvas(), seconds_);
}

void TitleScreen::draw_name() {
  Canvas& canvas = display_.canvas();
  const Point baseline = canvas.size() / 2.0F - Point(0, 232);
  TextStyle style{112, inks::blood, Face::bold, Align::centre, 0.12F};
  canvas.text("ZOMBS", baseline + Point(0, 6), style);
  style.ink = inks::bone;
  canvas.text("ZOMBS", baseline, style);
  canvas.text("The dead walk. So can you, on the ceiling.", baseline + Point(0, 44),
              {20, inks::dim, Face::serif, Align::centre});
}

void TitleScreen::draw_status(std::string_view text) {
  draw_name();
  Canvas& canvas = display_.canvas();
  canvas.text(text, canvas.size() / 2.0F, {22, inks::bone, Face::plain, Align::centre});
}

}  // namespace zombs
