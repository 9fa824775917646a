#pragma once

#include <array>
#include <bitset>
#include <chrono>
#include <deque>
#include <memory>
#include <optional>
#include <vector>

#include <SDL_events.h>
#include <glm/ext/vector_float2.hpp>

#include "render/input/rumble.hpp"
#include "render/settings/control.hpp"
#include "render/settings/user_settings.hpp"

namespace zombs::render::input {

/// A step through a menu. It is the code of an event of the type `nudge_event`.
enum class Nudge { up, down, left, right };
inline constexpr Uint32 nudge_event = SDL_USEREVENT;
/// The gamepad in use has been unplugged.
inline constexpr Uint32 gamepad_lost_event = SDL_USEREVENT + 1;

/// Every gamepad that is plugged in, whenever it was. The last one to be touched is in use. Its
/// triggers and left stick come out as buttons, and its stick and D-pad also as nudges.
class Gamepads {
public:
  using Time = std::chrono::steady_clock::time_point;

  /// If SDL has no gamepad driver there are no gamepads, and the keyboard still works.
  explicit Gamepads(const settings::GamepadSettings& settings);
  Gamepads(const Gamepads&) = delete;
  Gamepads& operator=(const Gamepads&) = delete;
  ~Gamepads();

  /// Returns whether the event is a gamepad's. `take` returns the events that result.
  bool digest(const SDL_Event& event, Time now);
  /// The next event for the game, if there is one.
  bool take(SDL_Event& event);
  /// Call it when SDL has no more events. Before that, SDL may have reported only one of a stick's
  /// axes, or not yet the release that stops a nudge from repeating.
  void catch_up(Time now);

  /// Whether one has been touched since the keyboard and the mouse were.
  bool is_in_use() const { return is_in_use_; }
  /// Whether it will produce events even without new input.
  bool has_more() const { return !events_.empty() || nudge_.has_value(); }
  /// Beyond its dead zone, to the right and downwards, and at most 1 long.
  glm::vec2 right_stick() const;
  bool is_left_stick_tilted() const;
  void rumble(const Rumble& rumble) const;

private:
  using Pad = std::unique_ptr<SDL_GameController, void (*)(SDL_GameController*)>;

  void plug_in(int device);
  void unplug(SDL_JoystickID pad);
  void use(SDL_JoystickID pad);
  void tilt(const SDL_ControllerAxisEvent& motion);
  bool passes(settings::PadTilt button, float amount, float threshold) const;
  void set_button(int button, bool is_down);
  std::optional<Nudge> nudge_held() const;

  const settings::GamepadSettings& settings_;
  bool has_driver_;
  std::vector<Pad> pads_;
  SDL_JoystickID current_ = -1;
  bool is_in_use_ = false;
  std::array<float, SDL_CONTROLLER_AXIS_MAX> axes_{};
  std::bitset<settings::stick_right + 1> down_;
  std::optional<Nudge> nudge_;
  Time nudge_repeats_at_;
  std::deque<SDL_Event> events_;
};

}  // namespace zombs::render::input
