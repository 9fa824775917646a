#pragma once

#include <bitset>

#include "render/settings/bindings.hpp"

union SDL_Event;

namespace zombs::render::input {

/// What the viewer has turned on. The map and the card of controls each fill the screen, so one
/// puts away the other, and Escape either.
class Toggles {
public:
  /// Returns whether the event was used up.
  bool handle(const SDL_Event& event, std::span<const settings::Binding> bindings);
  void flip(settings::Toggle toggle);
  /// Puts away the map or the card, and returns whether there was one.
  bool clear_screen();

  bool is_on(settings::Toggle toggle) const { return on_[static_cast<std::size_t>(toggle)]; }

private:
  void set(settings::Toggle toggle, bool is_on) { on_[static_cast<std::size_t>(toggle)] = is_on; }

  std::bitset<static_cast<std::size_t>(settings::Toggle::cel_shading) + 1> on_;
};

}  // namespace zombs::render::input
