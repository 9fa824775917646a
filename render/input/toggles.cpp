#include "render/input/toggles.hpp"

#include <SDL_events.h>

namespace zombs {

bool Toggles::handle(const SDL_Event& event, std::span<const Binding> bindings) {
  const std::optional<Control> control = pressed_in(event);
  if (!control) return false;
  const bool backs_out =
      control == on_key(SDL_SCANCODE_ESCAPE) || control == on_pad(SDL_CONTROLLER_BUTTON_B);
  if (backs_out && clear_screen()) return true;
  for (const InputCommand& command : commands_of(*control, bindings)) {
    const auto* toggle = std::get_if<Toggle>(&command);
    if (toggle == nullptr) continue;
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
