#include "render/settings/control.hpp"

#include <algorithm>
#include <array>

#include <SDL_events.h>

namespace zombs::render::settings {
namespace {

struct ButtonName {
  Control control;
  const char* stored;
  const char* label = stored;
};

constexpr auto button_names = std::to_array<ButtonName>({
    {on_mouse(SDL_BUTTON_LEFT), "Left button"},
    {on_mouse(SDL_BUTTON_MIDDLE), "Middle button"},
    {on_mouse(SDL_BUTTON_RIGHT), "Right button"},
    {on_mouse(SDL_BUTTON_X1), "Button 4"},
    {on_mouse(SDL_BUTTON_X2), "Button 5"},
    {on_mouse(wheel_up), "Wheel up", "Wheel ↑"},
    {on_mouse(wheel_down), "Wheel down", "Wheel ↓"},
    {on_pad(SDL_CONTROLLER_BUTTON_A), "Pad A", "A"},
    {on_pad(SDL_CONTROLLER_BUTTON_B), "Pad B", "B"},
    {on_pad(SDL_CONTROLLER_BUTTON_X), "Pad X", "X"},
    {on_pad(SDL_CONTROLLER_BUTTON_Y), "Pad Y", "Y"},
    {on_pad(SDL_CONTROLLER_BUTTON_BACK), "Pad Back", "Back"},
    {on_pad(SDL_CONTROLLER_BUTTON_START), "Pad Start", "Start"},
    {on_pad(SDL_CONTROLLER_BUTTON_LEFTSTICK), "Pad L3", "L3"},
    {on_pad(SDL_CONTROLLER_BUTTON_RIGHTSTICK), "Pad R3", "R3"},
    {on_pad(SDL_CONTROLLER_BUTTON_LEFTSHOULDER), "Pad LB", "LB"},
    {on_pad(SDL_CONTROLLER_BUTTON_RIGHTSHOULDER), "Pad RB", "RB"},
    {on_pad(SDL_CONTROLLER_BUTTON_DPAD_UP), "Pad up", "D-pad ↑"},
    {on_pad(SDL_CONTROLLER_BUTTON_DPAD_DOWN), "Pad down", "D-pad ↓"},
    {on_pad(SDL_CONTROLLER_BUTTON_DPAD_LEFT), "Pad left", "D-pad ←"},
    {on_pad(SDL_CONTROLLER_BUTTON_DPAD_RIGHT), "Pad right", "D-pad →"},
    {on_pad(SDL_CONTROLLER_BUTTON_PADDLE1), "Pad P1", "P1"},
    {on_pad(SDL_CONTROLLER_BUTTON_PADDLE2), "Pad P2", "P2"},
    {on_pad(SDL_CONTROLLER_BUTTON_PADDLE3), "Pad P3", "P3"},
    {on_pad(SDL_CONTROLLER_BUTTON_PADDLE4), "Pad P4", "P4"},
    {on_pad(left_trigger), "Pad LT", "LT"},
    {on_pad(right_trigger), "Pad RT", "RT"},
    {on_pad(stick_up), "Stick up", "L ↑"},
    {on_pad(stick_down), "Stick down", "L ↓"},
    {on_pad(stick_left), "Stick left", "L ←"},
    {on_pad(stick_right), "Stick right", "L →"},
});

ButtonName names_of_button(Control control) {
  const auto* const found = std::ranges::find(button_names, control, &ButtonName::control);
  return found != button_names.end() ? *found : ButtonName{control, ""};
}

std::optional<Control> wheel_turned_in(const SDL_Event& event) {
  if (event.type != SDL_MOUSEWHEEL || event.wheel.y == 0) return std::nullopt;
  return on_mouse(event.wheel.y > 0 ? wheel_up : wheel_down);
}

}  // namespace

std::optional<Control> pressed_in(const SDL_Event& event) {
  if (event.type == SDL_KEYDOWN && event.key.repeat == 0) return on_key(event.key.keysym.scancode);
  if (event.type == SDL_MOUSEBUTTONDOWN) return on_mouse(event.button.button);
  if (event.type == SDL_CONTROLLERBUTTONDOWN) return on_pad(event.cbutton.button);
  return wheel_turned_in(event);
}

std::optional<Control> released_in(const SDL_Event& event) {
  if (event.type == SDL_KEYUP) return on_key(event.key.keysym.scancode);
  if (event.type == SDL_MOUSEBUTTONUP) return on_mouse(event.button.button);
  if (event.type == SDL_CONTROLLERBUTTONUP) return on_pad(event.cbutton.button);
  return wheel_turned_in(event);
}

bool is_loss_of_focus(const SDL_Event& event) {
  return event.type == SDL_WINDOWEVENT && event.window.event == SDL_WINDOWEVENT_FOCUS_LOST;
}

std::string label_of(Control control) {
  if (control.device != Device::keyboard) return names_of_button(control).label;
  const auto position = static_cast<SDL_Scancode>(control.code);
  // On AZERTY the digits are shifted, but they are what people know those keys by.
  const bool is_digit = position >= SDL_SCANCODE_1 && position <= SDL_SCANCODE_0;
  const std::string printed = is_digit ? "" : SDL_GetKeyName(SDL_GetKeyFromScancode(position));
  return printed.empty() ? SDL_GetScancodeName(position) : printed;
}

std::string stored_name_of(Control control) {
  if (control.device != Device::keyboard) return names_of_button(control).stored;
  const auto position = static_cast<SDL_Scancode>(control.code);
  // SDL has no name for the key that European keyboards have beside the left Shift.
  if (position == SDL_SCANCODE_NONUSBACKSLASH) return "<";
  return SDL_GetScancodeName(position);
}

std::optional<Control> control_named(const std::string& stored_name) {
  for (const ButtonName& button : button_names) {
    if (SDL_strcasecmp(button.stored, stored_name.c_str()) == 0) return button.control;
  }
  if (stored_name == "<") return on_key(SDL_SCANCODE_NONUSBACKSLASH);
  if (stored_name.empty()) return std::nullopt;
  const SDL_Scancode position = SDL_GetScancodeFromName(stored_name.c_str());
  return position != SDL_SCANCODE_UNKNOWN ? std::optional(on_key(position)) : std::nullopt;
}

}  // namespace zombs::render::settings
