#pragma once

#include <SDL_events.h>

namespace zombs {

/// Notices that a Wayland compositor has gone, after which nobody can answer a question. SDL tells
/// of that only by a quit event which no closing of the window has led to.
class DisplayWatch {
public:
  DisplayWatch() { SDL_AddEventWatch(notice, this); }
  DisplayWatch(const DisplayWatch&) = delete;
  DisplayWatch& operator=(const DisplayWatch&) = delete;
  ~DisplayWatch() { SDL_DelEventWatch(notice, this); }

  bool is_lost() const { return quits_ > closings_; }

private:
  static int notice(void* watch, SDL_Event* event) {
    auto& self = *static_cast<DisplayWatch*>(watch);
    if (event->type == SDL_QUIT) ++self.quits_;
    if (event->type == SDL_WINDOWEVENT && event->window.event == SDL_WINDOWEVENT_CLOSE)
      ++self.closings_;
    return 0;
  }

  int quits_ = 0;
  int closings_ = 0;
};

}  // namespace zombs
