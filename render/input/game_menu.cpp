#include "render/input/game_menu.hpp"

#include <SDL_events.h>

namespace zombs {

std::optional<Wish> GameMenu::handle(const SDL_Event& event, Point corner, bool has_ended) {
  const auto is_press_of = [&](SDL_Keycode key) {
    return event.type == SDL_KEYDOWN && event.key.repeat == 0 && event.key.keysym.sym == key;
  };
  std::optional<Wish> wish;
  if (event.type == SDL_QUIT) {
    wish = Wish::quit;
  } else if (is_press_of(SDLK_F2)) {
    wish = Wish::title;
  } else if (is_press_of(SDLK_F9)) {
    return Wish::report;
  } else if (menu_) {
    if (is_press_of(SDLK_ESCAPE) || is_press_of(SDLK_F1)) wish = Wish::play;
    if (const auto row = menu_->handle(event, corner)) wish = wishes_[*row];
  } else if (is_press_of(SDLK_RETURN) || is_press_of(SDLK_KP_ENTER)) {
    if (has_ended && can_restart_) wish = Wish::restart;
  } else {
    const bool has_lost_focus =
        event.type == SDL_WINDOWEVENT && event.window.event == SDL_WINDOWEVENT_FOCUS_LOST;
    if (is_press_of(SDLK_ESCAPE) || (has_lost_focus && needs_focus_ && !has_ended)) open();
  }
  if (wish) menu_.reset();
  return wish == Wish::play ? std::nullopt : wish;
}

void GameMenu::open() {
  std::vector<MenuRow> rows;
  wishes_.clear();
  const auto offer = [&](const char* label, Wish wish, const char* note = "") {
    rows.push_back({label, note});
    wishes_.push_back(wish);
  };
  offer("Resume", Wish::play);
  if (can_restart_) offer("Start again", Wish::restart, "From the very beginning.");
  offer("Title screen", Wish::title);
  offer("Quit", Wish::quit);
  menu_.emplace(std::move(rows));
}

}  // namespace zombs
