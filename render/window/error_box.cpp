#include "render/window/error_box.hpp"

#include <string>

#include <SDL_messagebox.h>

#include "render/window/window.hpp"

namespace zombs::render::window {
namespace {

/// SDL's box does not wrap its text, and would be wider than the screen.
std::string broken_into_lines(std::string text) {
  constexpr std::size_t least_bytes_in_line = 64;
  for (std::size_t space = text.find(' ', least_bytes_in_line); space != std::string::npos;
       space = text.find(' ', space + least_bytes_in_line)) {
    text[space] = '\n';
  }
  return text;
}

}  // namespace

void show_error_box(std::string_view text) {
  const ScreenLink screen;
  if (!screen.is_up()) return;
  SDL_ShowSimpleMessageBox(SDL_MESSAGEBOX_ERROR, "Zombs cannot go on",
                           broken_into_lines(std::string(text)).c_str(), nullptr);
}

}  // namespace zombs::render::window
