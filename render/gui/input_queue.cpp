#include "render/gui/input_queue.hpp"

#include <imgui.h>

namespace zombs {
namespace {

bool is_press_or_release(const SDL_Event& event) {
  return event.type == SDL_KEYDOWN || event.type == SDL_KEYUP ||
         event.type == SDL_MOUSEBUTTONDOWN || event.type == SDL_MOUSEBUTTONUP;
}

}  // namespace

void InputQueue::feed(ImGuiIO& io) {
  // A popup takes two frames to find its size, and a field as long to take the focus.
  constexpr int frames_to_settle = 2;
  const auto take = [&] {
    apply(events_.emplace_back(waiting_.front()), io);
    waiting_.pop_front();
  };
  events_.clear();
  if (frames_to_rest_ > 0) {
    --frames_to_rest_;
  } else if (!waiting_.empty() && is_press_or_release(waiting_.front())) {
    take();
    // A key's letter comes with it, or it would be typed into a field that the key has opened.
    while (!waiting_.empty() && waiting_.front().type == SDL_TEXTINPUT) take();
    frames_to_rest_ = frames_to_settle;
  } else {
    while (!waiting_.empty() && !is_press_or_release(waiting_.front())) take();
  }

  io.MousePos = pointer_ ? ImVec2(pointer_->x, pointer_->y) : ImVec2(-FLT_MAX, -FLT_MAX);
  for (std::size_t i = 0; i < buttons_.size(); ++i) io.MouseDown[i] = buttons_[i];
  for (std::size_t i = 0; i < keys_.size(); ++i) io.KeysDown[i] = keys_[i];
  io.KeyCtrl = (modifiers_ & KMOD_CTRL) != 0;
  io.KeyShift = (modifiers_ & KMOD_SHIFT) != 0;
  io.KeyAlt = (modifiers_ & KMOD_ALT) != 0;
}

void InputQueue::apply(const SDL_Event& event, ImGuiIO& io) {
  switch (event.type) {
    case SDL_MOUSEMOTION: pointer_ = {event.motion.x, event.motion.y}; break;
    case SDL_MOUSEWHEEL: io.MouseWheel += event.wheel.preciseY; break;
    case SDL_TEXTINPUT: io.AddInputCharactersUTF8(event.text.text); break;
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP: {
      constexpr Uint8 in_order[] = {SDL_BUTTON_LEFT, SDL_BUTTON_RIGHT, SDL_BUTTON_MIDDLE};
      pointer_ = {event.button.x, event.button.y};
      for (std::size_t i = 0; i < buttons_.size(); ++i) {
        if (event.button.button == in_order[i]) buttons_[i] = event.button.state == SDL_PRESSED;
      }
      break;
    }
    case SDL_KEYDOWN:
    case SDL_KEYUP:
      keys_[event.key.keysym.scancode] = event.key.state == SDL_PRESSED;
      modifiers_ = event.key.keysym.mod;
      break;
    default: break;
  }
}

void InputQueue::release_all() {
  waiting_.clear();
  buttons_.reset();
  keys_.reset();
  modifiers_ = 0;
}

std::optional<SDL_KeyboardEvent> InputQueue::key_press() const {
  if (events_.empty() || events_.front().type != SDL_KEYDOWN) return std::nullopt;
  return events_.front().key;
}

}  // namespace zombs
