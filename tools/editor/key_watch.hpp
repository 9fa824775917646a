#pragma once

#include <SDL_events.h>

namespace zombs::editor {

/// Notices a key press even while other code is polling the window's events.
class KeyWatch {
public:
  explicit KeyWatch(SDL_Keycode key) : key_(key) { SDL_AddEventWatch(notice, this); }
  KeyWatch(const KeyWatch&) = delete;
  KeyWatch& operator=(const KeyWatch&) = delete;
  ~KeyWatch() { SDL_DelEventWatch(notice, this); }

  bool was_pressed() const { return was_pressed_; }

private:
  static int notice(void* watch, SDL_Event* event) {
    auto& self = *static_cast<KeyWatch*>(watch);
    if (event->type == SDL_KEYDOWN && event->key.keysym.sym == self.key_ &&
        event->key.repeat == 0) {
      self.was_pressed_ = true;
    }
    return 0;
  }

  SDL_Keycode key_;
  bool was_pressed_ = false;
};

}  // namespace zombs::editor
