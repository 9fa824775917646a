#include "render/input/toggles.hpp"

#include <SDL_events.h>

namespace zombs::render::input {

bool Toggles::handle(const SDL_Event& event, std::span<const settings::Binding> bindings) {
  const std::optional<settings::Control> control = settings::pressed_in(event);
  if (!control) return false;
  const bool backs_out = control == settings::on_key(SDL_SCANCODE_ESCAPE) ||
                         control == settings::on_pad(SDL_CONTROLLER_BUTTON_B);
  if (backs_out && clear_screen()) return true;
  for (const settings::InputCommand& command : settings::commands_of(*control, bindings)) {
    const auto* toggle = std::get_if<settings::Toggle>(&command);
    if (toggle == nullptr) continue;
    flip(*toggle);
    return true;
  }
  return false;
}

void Toggles::flip(settings::Toggle toggle) {
  const bool was_on = is_on(toggle);
  if (toggle == settings::Toggle::map || toggle == settings::Toggle::controls) clear_screen();
  set(toggle, !was_on);
}

bool Toggles::clear_screen() {
  const bool was_filled = is_on(settings::Toggle::map) || is_on(settings::Toggle::controls);
  set(settings::Toggle::map, false);
  set(settings::Toggle::controls, false);
  return was_filled;
}

}  // namespace zombs::render::input
