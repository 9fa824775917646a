#include "render/ui/menu/game_menu.hpp"

#include <utility>

#include "render/ui/hud/screens.hpp"
#include "render/ui/menu/menu_drawing.hpp"
#include "render/ui/menu/settings_pages.hpp"

namespace zombs::render::ui {

std::optional<UiCommand> GameMenu::handle(const SDL_Event& event, const MenuArea& area,
                                          bool has_ended) {
  const std::optional<settings::Control> control = settings::pressed_in(event);
  chosen_ = shortcut_in(event);
  if (!chosen_ && menu_.is_open()) {
    const bool resumes = !menu_.awaits_control() &&
                         (control == settings::on_key(SDL_SCANCODE_F1) || is_switched_by(event));
    if (resumes || menu_.handle(event, area)) chosen_ = UiCommand::resume;
  } else if (control == settings::on_key(SDL_SCANCODE_RETURN) ||
             control == settings::on_key(SDL_SCANCODE_KP_ENTER)) {
    if (has_ended && options_.can_restart) chosen_ = UiCommand::restart;
  } else if (!chosen_) {
    const bool is_left_alone = event.type == input::gamepad_lost_event ||
                               (settings::is_loss_of_focus(event) && options_.needs_focus);
    if (control == settings::on_key(SDL_SCANCODE_ESCAPE) || is_switched_by(event) ||
        (is_left_alone && !has_ended)) {
      open(has_ended);
    }
  }
  if (chosen_ && !runs_in_background(*chosen_)) menu_.close();
  return chosen_ == UiCommand::resume ? std::nullopt : chosen_;
}

std::optional<UiCommand> GameMenu::shortcut_in(const SDL_Event& event) const {
  if (event.type == SDL_QUIT) return UiCommand::quit;
  if (menu_.awaits_control()) return std::nullopt;
  const std::optional<settings::Control> control = settings::pressed_in(event);
  if (control == settings::on_key(SDL_SCANCODE_F2)) return UiCommand::title;
  if (control == settings::on_key(SDL_SCANCODE_F9)) return UiCommand::report;
  // While it is open, a control that was rebound to saving may be one that works the menu.
  if (options_.can_save && (!menu_.is_open() || control == settings::on_key(SDL_SCANCODE_F5)) &&
      asks_for(settings::Shortcut::save, event, settings_.settings().bindings_in(options_.mode))) {
    return UiCommand::save;
  }
  return std::nullopt;
}

bool GameMenu::is_switched_by(const SDL_Event& event) const {
  return settings::pressed_in(event) == settings::on_pad(SDL_CONTROLLER_BUTTON_START) ||
         (!menu_.is_open() && asks_for(settings::Shortcut::menu, event,
                                       settings_.settings().bindings_in(options_.mode)));
}

void GameMenu::open(bool has_ended) {
  const auto rows = [this, has_ended] {
    std::vector<MenuRow> offered;
    const auto offer = [&](const char* label, UiCommand command, const char* note = "") {
      offered.push_back({label, note, [this, command] { chosen_ = command; }});
    };
    if (!has_ended) offer("Resume", UiCommand::resume);
    if (has_ended && options_.can_restart) offer("Play again", UiCommand::restart);
    if (options_.can_save && !has_ended)
      offer("Save", UiCommand::save, "Your earlier saves are kept.");
    if (options_.can_save) offer("Load", UiCommand::load);
    offered.push_back(settings_row(menu_, settings_));
    if (!has_ended && options_.can_restart)
      offer("Start again", UiCommand::restart, "From where you began, or loaded.");
    offer("Title screen", UiCommand::title);
    offer("Quit", UiCommand::quit,
          options_.can_save && !has_ended ? "What is not saved is lost." : "");
    return offered;
  };
  menu_.open({.heading = has_ended            ? "Game over"
                         : options_.is_online ? "The game goes on"
                                              : "Paused",
              .rows = rows,
              .width = MenuPage::narrow,
              .can_be_left = true});
}

MenuArea GameMenu::area_on(const canvas::Canvas& canvas) const {
  MenuArea area = MenuArea::on(canvas, settings_.settings().text_zoom());
  if (menu_.is_on_first_page()) {
    area.top_centre.x -= 250;
    area.note_width = 440 * area.zoom;
  }
  return area;
}

void GameMenu::draw(canvas::Canvas& canvas, const settings::ControlLabels& control_labels) const {
  if (menu_.page().shows_game) {
    // The picture shows at the sides. Behind the letters it may be as bright as they are.
    const float width = (menu_.page().width + 60) * area_on(canvas).zoom;
    canvas.rectangle({(canvas.size().x - width) / 2, 0}, {width, canvas.size().y},
                     canvas::colours::plate);
  }
  if (menu_.is_on_first_page())
    draw_bindings(canvas, control_labels, canvas.size() / 2.0F + canvas::Point(235, -205));
  draw_menu(canvas, menu_, area_on(canvas), control_labels.is_for_gamepad);
}

}  // namespace zombs::render::ui
