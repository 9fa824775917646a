#include "render/ui/title/title_screen.hpp"

#include <cmath>

#include <SDL_events.h>
#include <glm/geometric.hpp>

#include "render/canvas/colours.hpp"
#include "render/scene/style/chance.hpp"
#include "render/ui/hud/screens.hpp"
#include "render/ui/menu/menu_drawing.hpp"

namespace zombs::render::ui {
namespace {

canvas::Point rolled_by(canvas::Point point, float angle) {
  return point * std::cos(angle) + canvas::Point(-point.y, point.x) * std::sin(angle);
}

/// Fills the canvas with a slow, rolling flight through stars, as it stands after `seconds`.
void draw_star_field(canvas::Canvas& canvas, float seconds) {
  constexpr std::uint32_t stars = 1100;
  constexpr float depths_per_second = 0.07F;
  constexpr float trail_depth = 0.012F;
  constexpr float nearest_depth = 0.03F;
  const canvas::Point middle = canvas.size() / 2.0F;
  const float reach = glm::length(middle);
  const float roll = 0.025F * seconds;

  canvas.rectangle({0, 0}, canvas.size(), {0.008F, 0.01F, 0.025F, 1});
  canvas.glow(middle + rolled_by({-0.45F, 0.2F}, roll) * reach, 0.8F * reach,
              {0.08F, 0.2F, 0.45F, 0.45F});
  canvas.glow(middle + rolled_by({0.4F, -0.25F}, roll) * reach, 0.7F * reach,
              {0.45F, 0.06F, 0.12F, 0.4F});

  for (std::uint32_t star = 0; star < stars; ++star) {
    scene::Chance chance(star);
    const canvas::Point offset =
        rolled_by({chance.around(0.75F), chance.around(0.75F)}, roll) * reach;
    const float nearness = glm::fract(chance.between(0, 1) + depths_per_second * seconds);
    const float depth = 1 + nearest_depth - nearness;
    const canvas::Rgba tint = glm::mix(canvas::Rgba(0.65F, 0.8F, 1, 1),
                                       canvas::Rgba(1, 0.9F, 0.75F, 1), chance.between(0, 1));
    const canvas::Rgba colour = canvas::faded(tint, glm::smoothstep(0.0F, 0.3F, nearness));
    const canvas::Point place = middle + offset / depth;
    if (glm::length(place - middle) > reach) continue;
    const float radius = chance.between(0.9F, 1.6F) / std::sqrt(depth);
    canvas.line(middle + offset / (depth + trail_depth), place, 0.6F * radius,
                canvas::faded(colour, 0.2F));
    canvas.glow(place, 1.4F * radius, colour);
  }
}

}  // namespace

void TitleScreen::open(const TitleVisit& visit) {
  menu_.open(visit);
  display_.window().capture_mouse(false);
}

std::optional<TitleChoice> TitleScreen::frame() {
  std::optional<TitleChoice> choice;
  for (SDL_Event event; !choice && display_.poll(event);) choice = menu_.handle(event, menu_area());
  const Menu& menu = menu_.menu();
  const std::vector<MenuRow> rows = menu.rows();
  input::listen_for_letters(!choice && std::ranges::any_of(rows, &MenuRow::field));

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
    if (event.type == SDL_QUIT ||
        settings::pressed_in(event) == settings::on_key(SDL_SCANCODE_ESCAPE) ||
        settings::pressed_in(event) == settings::on_pad(SDL_CONTROLLER_BUTTON_B)) {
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
  canvas::Canvas& canvas = display_.canvas();
  const canvas::Point baseline = canvas.size() / 2.0F - canvas::Point(0, 232);
  canvas::TextStyle style{112, canvas::colours::blood, canvas::Face::bold, canvas::Align::centre,
                          0.12F};
  canvas.text("ZOMBS", baseline + canvas::Point(0, 6), style);
  style.colour = canvas::colours::bone;
  canvas.text("ZOMBS", baseline, style);
  canvas.text("The dead walk. So can you, on the ceiling.", baseline + canvas::Point(0, 44),
              {20, canvas::colours::dim, canvas::Face::serif, canvas::Align::centre});
}

void TitleScreen::draw_status(std::string_view text) {
  draw_name();
  canvas::Canvas& canvas = display_.canvas();
  canvas.text(text, canvas.size() / 2.0F,
              {22, canvas::colours::bone, canvas::Face::plain, canvas::Align::centre});
}

}  // namespace zombs::render::ui
