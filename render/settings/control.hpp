#pragma once

#include <optional>
#include <string>
#include <string_view>

union SDL_Event;

namespace zombs::render::settings {

enum class Device { keyboard, mouse, gamepad };

// What is pressed like a button, though SDL does not count it as one. These follow SDL's numbers.
enum WheelTurn { wheel_up = 32, wheel_down };
enum PadTilt { left_trigger = 32, right_trigger, stick_up, stick_down, stick_left, stick_right };

/// A key, by its position on the keyboard, or a button of the mouse or of a gamepad.
struct Control {
  Device device = Device::keyboard;
  int code = 0;  ///< SDL's scancode, or its number for the button.

  bool is_on_gamepad() const { return device == Device::gamepad; }
  bool operator==(const Control&) const = default;
};

constexpr Control on_key(int scancode) {
  return {Device::keyboard, scancode};
}

constexpr Control on_mouse(int button) {
  return {Device::mouse, button};
}

constexpr Control on_pad(int button) {
  return {Device::gamepad, button};
}

/// A key that repeats is not pressed again.
std::optional<Control> pressed_in(const SDL_Event& event);
/// A turn of the wheel is both pressed and released.
std::optional<Control> released_in(const SDL_Event& event);

bool is_loss_of_focus(const SDL_Event& event);

/// What is printed on it, in the keyboard's present layout.
std::string label_of(Control control);

/// What the settings call it, whatever the layout: a key goes by its name on a US keyboard. Empty
/// for one that has no name.
std::string stored_name_of(Control control);
std::optional<Control> control_named(const std::string& stored_name);

}  // namespace zombs::render::settings
