#pragma once

#include <string>

union SDL_Event;

namespace zombs::render::input {

/// A line that is being typed.
struct TextField {
  std::string text;
  std::size_t most_letters = 0;
  bool is_secret = false;

  /// Takes letters, Backspace and Ctrl+V.
  void handle(const SDL_Event& event);
  /// With dots for a secret.
  std::string shown() const;
};

/// Text input is on only while something is typed, because at other times an input method may
/// swallow keys that are held.
void listen_for_letters(bool is_typing);

}  // namespace zombs::render::input
