#include "render/input/keyboard_layout.hpp"

namespace zombs::render::input {
namespace {

/// Of the characters that shortcuts use.
SDL_Keycode us_character_at(SDL_Scancode position) {
  if (position >= SDL_SCANCODE_A && position <= SDL_SCANCODE_Z)
    return SDLK_a + (position - SDL_SCANCODE_A);
  if (position == SDL_SCANCODE_COMMA) return SDLK_COMMA;
  return position == SDL_SCANCODE_PERIOD ? SDLK_PERIOD : SDLK_UNKNOWN;
}

}  // namespace

SDL_Keycode shortcut_code(SDL_Keysym key, bool (*has_key)(SDL_Keycode)) {
  constexpr SDL_Keycode greek_block = 0x370;  // The other alphabets begin here.
  const SDL_Keycode us_character = us_character_at(key.scancode);
  if (us_character == SDLK_UNKNOWN || (key.sym >= SDLK_a && key.sym <= SDLK_z)) return key.sym;
  const bool is_other_alphabet = key.sym >= greek_block && (key.sym & SDLK_SCANCODE_MASK) == 0;
  // Greek and Hebrew have punctuation where Q is.
  return is_other_alphabet || !has_key(us_character) ? us_character : key.sym;
}

bool poll_with_shortcut_codes(SDL_Event& event) {
  if (SDL_PollEvent(&event) == 0) return false;
  if (event.type == SDL_KEYDOWN || event.type == SDL_KEYUP) {
    event.key.keysym.sym = shortcut_code(event.key.keysym, [](SDL_Keycode code) {
      return SDL_GetScancodeFromKey(code) != SDL_SCANCODE_UNKNOWN;
    });
  }
  return true;
}

}  // namespace zombs::render::input
