#include "render/ui/gui/input_queue.hpp"

#include <array>
#include <utility>

#include <imgui.h>

namespace zombs::render::ui {
namespace {

constexpr auto gui_keys = std::to_array<std::pair<SDL_Keycode, ImGuiKey>>({
    {SDLK_TAB, ImGuiKey_Tab},
    {SDLK_LEFT, ImGuiKey_LeftArrow},
    {SDLK_RIGHT, ImGuiKey_RightArrow},
    {SDLK_UP, ImGuiKey_UpArrow},
    {SDLK_DOWN, ImGuiKey_DownArrow},
    {SDLK_PAGEUP, ImGuiKey_PageUp},
    {SDLK_PAGEDOWN, ImGuiKey_PageDown},
    {SDLK_HOME, ImGuiKey_Home},
    {SDLK_END, ImGuiKey_End},
    {SDLK_INSERT, ImGuiKey_Insert},
    {SDLK_DELETE, ImGuiKey_Delete},
    {SDLK_BACKSPACE, ImGuiKey_Backspace},
    {SDLK_SPACE, ImGuiKey_Space},
    {SDLK_RETURN, ImGuiKey_Enter},
    {SDLK_ESCAPE, ImGuiKey_Escape},
    {SDLK_a, ImGuiKey_A},
    {SDLK_c, ImGuiKey_C},
    {SDLK_v, ImGuiKey_V},
    {SDLK_x, ImGuiKey_X},
    {SDLK_y, ImGuiKey_Y},
    {SDLK_z, ImGuiKey_Z},
});

bool is_press_or_release(const SDL_Event& event) {
  return event.type == SDL_KEYDOWN || event.type == SDL_KEYUP ||
         event.type == SDL_MOUSEBUTTONDOWN || event.type == SDL_MOUSEBUTTONUP;
}

}  // namespace

void InputQueue::feed(ImGuiIO& io, float scale) {
  // A popup takes two frames to find its size, and a field as long to take the focus.
  constexpr int frames_to_settle = 2;
  const auto take = [&] {
    apply(events_.emplace_back(waiting_.front()), io);
    waiting_.pop_front();
  };
  events_.clear();
  state_.wheel = {};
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
  hand_over(io, state_.pointer ? *state_.pointer / scale : glm::vec2(-FLT_MAX));
}

void InputQueue::apply(const SDL_Event& event, ImGuiIO& io) {
  switch (event.type) {
    case SDL_MOUSEMOTION: state_.pointer = {event.motion.x, event.motion.y}; break;
    case SDL_MOUSEWHEEL:
      state_.wheel += glm::vec2(-event.wheel.preciseX, event.wheel.preciseY);
      break;
    case SDL_TEXTINPUT: io.AddInputCharactersUTF8(event.text.text); break;
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP: {
      constexpr Uint8 in_order[] = {SDL_BUTTON_LEFT, SDL_BUTTON_RIGHT, SDL_BUTTON_MIDDLE};
      state_.pointer = {event.button.x, event.button.y};
      for (std::size_t i = 0; i < state_.buttons.size(); ++i) {
        if (event.button.button == in_order[i])
          state_.buttons[i] = event.type == SDL_MOUSEBUTTONDOWN;
      }
      break;
    }
    case SDL_KEYDOWN:
    case SDL_KEYUP: {
      const SDL_Keysym key = event.key.keysym;
      const SDL_Keycode code = key.sym == SDLK_KP_ENTER ? SDLK_RETURN : key.sym;
      for (std::size_t i = 0; i < gui_keys.size(); ++i) {
        if (gui_keys[i].first == code) state_.keys.set(i, event.type == SDL_KEYDOWN);
      }
      state_.modifiers = key.mod;
      break;
    }
    default: break;
  }
}

// Debian 12 has ImGui 1.86, which reads its input from fields. Debian 13's takes it by calls.
void InputQueue::hand_over(ImGuiIO& io, glm::vec2 pointer) const {
  const auto is_held = [&](SDL_Keymod modifier) { return (state_.modifiers & modifier) != 0; };
#if IMGUI_VERSION_NUM >= 18900
  io.ConfigInputTrickleEventQueue = false;  // This queue has spread them over frames already.
  io.AddMousePosEvent(pointer.x, pointer.y);
  io.AddMouseWheelEvent(state_.wheel.x, state_.wheel.y);
  for (std::size_t i = 0; i < state_.buttons.size(); ++i)
    io.AddMouseButtonEvent(static_cast<int>(i), state_.buttons[i]);
  for (std::size_t i = 0; i < gui_keys.size(); ++i)
    io.AddKeyEvent(gui_keys[i].second, state_.keys[i]);
  io.AddKeyEvent(ImGuiMod_Ctrl, is_held(KMOD_CTRL));
  io.AddKeyEvent(ImGuiMod_Shift, is_held(KMOD_SHIFT));
  io.AddKeyEvent(ImGuiMod_Alt, is_held(KMOD_ALT));
#else
  io.MousePos = {pointer.x, pointer.y};
  io.MouseWheelH = state_.wheel.x;
  io.MouseWheel = state_.wheel.y;
  for (std::size_t i = 0; i < state_.buttons.size(); ++i) io.MouseDown[i] = state_.buttons[i];
  for (std::size_t i = 0; i < gui_keys.size(); ++i) {
    const ImGuiKey key = gui_keys[i].second;
    io.KeyMap[key] = key;  // So `IsKeyPressed` takes an ImGuiKey, as it does in later versions.
    io.KeysDown[key] = state_.keys[i];
  }
  io.KeyCtrl = is_held(KMOD_CTRL);
  io.KeyShift = is_held(KMOD_SHIFT);
  io.KeyAlt = is_held(KMOD_ALT);
#endif
}

void InputQueue::release_all() {
  waiting_.clear();
  state_ = {.pointer = state_.pointer};
}

std::optional<SDL_KeyboardEvent> InputQueue::key_press() const {
  if (events_.empty() || events_.front().type != SDL_KEYDOWN) return std::nullopt;
  return events_.front().key;
}

}  // namespace zombs::render::ui
