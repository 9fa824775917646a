#include "render/input/toggles.hpp"

#include <SDL_events.h>

namespace zombs {

bool Toggles::handle(const SDL_Event& event, std::span<const Binding> bindings) {
  if (event.type != SDL_KEYDOWN || event.key.repeat != 0) return false;
  if (event.key.keysym.sym == SDLK_ESCAPE) return clear_screen();
  for (const Binding& binding : bindings) {
    const auto* toggle = std::get_if<Toggle>(&binding.effect);
    if (toggle == nullptr || binding.control != Control{false, event.key.keysym.scancode}) continue;
    flip(*toggle);
    return true;
  }
  return false;
}

void Toggles::flip(Toggle toggle) {
  const bool was_on = is_on(toggle);
  if (toggle == Toggle::map || toggle == Toggle::controls) clear_screen();
  set(toggle, !was_on);
}

bool Toggles::clear_screen() {
  const bool was_filled = is_on(Toggle::map) || is_on(Toggle::controls);
  set(Toggle::map, false);
  set(Toggle::controls, false);
  return was_filled;
}

}  // namespace zombs
