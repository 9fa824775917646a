#include "render/input/text_field.hpp"

#include <memory>

#include <SDL.h>

#include "messages/text/utf8.hpp"

namespace zombs::render::input {

void TextField::handle(const SDL_Event& event) {
  const SDL_Keycode key = event.type == SDL_KEYDOWN ? event.key.keysym.sym : SDLK_UNKNOWN;
  if (event.type == SDL_TEXTINPUT) text += event.text.text;
  if (key == SDLK_BACKSPACE && !text.empty()) {
    text.resize(first_characters(text, count_characters(text) - 1).size());
  }
  if (key == SDLK_v && (event.key.keysym.mod & KMOD_CTRL) != 0) {
    const std::unique_ptr<char, void (*)(void*)> copied(SDL_GetClipboardText(), SDL_free);
    const std::string_view all = copied ? copied.get() : "";
    text += all.substr(0, all.find_first_of("\r\n"));
  }
  text.resize(first_characters(text, most_letters).size());
}

std::string TextField::shown() const {
  if (!is_secret) return text;
  std::string dots;
  for (std::size_t i = count_characters(text); i > 0; --i) dots += "•";
  return dots;
}

void listen_for_letters(bool is_typing) {
  if (is_typing == (SDL_IsTextInputActive() == SDL_TRUE)) return;
  is_typing ? SDL_StartTextInput() : SDL_StopTextInput();
}

}  // namespace zombs::render::input
