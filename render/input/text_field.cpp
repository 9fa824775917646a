#include "render/input/text_field.hpp"

#include <algorithm>
#include <memory>

#include <SDL.h>

#include "messages/codec/utf8.hpp"

namespace zombs {
namespace {

std::size_t letters_in(const std::string& text) {
  return text.size() - std::ranges::count_if(text, continues_a_character);
}

void drop_last_letter(std::string& text) {
  while (!text.empty() && continues_a_character(text.back())) text.pop_back();
  if (!text.empty()) text.pop_back();
}

}  // namespace

void TextField::handle(const SDL_Event& event) {
  const SDL_Keycode key = event.type == SDL_KEYDOWN ? event.key.keysym.sym : SDLK_UNKNOWN;
  if (event.type == SDL_TEXTINPUT) text += event.text.text;
  if (key == SDLK_BACKSPACE) drop_last_letter(text);
  if (key == SDLK_v && (event.key.keysym.mod & KMOD_CTRL) != 0) {
    const std::unique_ptr<char, void (*)(void*)> copied(SDL_GetClipboardText(), SDL_free);
    const std::string_view all = copied ? copied.get() : "";
    text += all.substr(0, std::min(all.find_first_of("\r\n"), 4 * most_letters));
  }
  while (letters_in(text) > most_letters) drop_last_letter(text);
}

std::string TextField::shown() const {
  if (!is_secret) return text;
  std::string dots;
  for (std::size_t i = letters_in(text); i > 0; --i) dots += "•";
  return dots;
}

void listen_for_letters(bool is_typing) {
  if (is_typing == (SDL_IsTextInputActive() == SDL_TRUE)) return;
  is_typing ? SDL_StartTextInput() : SDL_StopTextInput();
}

}  // namespace zombs
