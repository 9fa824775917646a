#pragma once

#include <SDL_events.h>

namespace zombs::render::input {

/// The code that shortcuts know a key by. They follow the layout's Latin letters, so Ctrl+Z is on
/// the Z of AZERTY. Where the layout has another alphabet, they are where a US keyboard has them.
/// `has_key` says whether the layout has a character on any key.
SDL_Keycode shortcut_code(SDL_Keysym key, bool (*has_key)(SDL_Keycode));

/// Takes the next event, if there is one, and gives a key its `shortcut_code`.
bool poll_with_shortcut_codes(SDL_Event& event);

}  // namespace zombs::render::input
