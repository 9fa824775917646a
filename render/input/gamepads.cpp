#include "render/input/gamepads.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include <SDL.h>
#include <glm/geometric.hpp>

namespace zombs::render::input {
namespace {

constexpr std::chrono::milliseconds first_nudge_repeat{400};
constexpr std::chrono::milliseconds next_nudge_repeat{110};
/// The threshold for release is lower, or a stick that rests on the threshold would chatter.
constexpr float release_share = 0.8F;

SDL_Event event_of(Nudge nudge) {
  return {.user = {.type = nudge_event, .code = static_cast<Sint32>(nudge)}};
}

}  // namespace

Gamepads::Gamepads(const settings::GamepadSettings& settings)
    : settings_(settings), has_driver_(SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER) == 0) {}

Gamepads::~Gamepads() {
  pads_.clear();
  if (has_driver_) SDL_QuitSubSystem(SDL_INIT_GAMECONTROLLER);
}

bool Gamepads::digest(const SDL_Event& event, Time now) {
  const std::size_t waiting = events_.size();
  switch (event.type) {
    // SDL also sends this for gamepads that were plugged in from the start.
    case SDL_CONTROLLERDEVICEADDED: plug_in(event.cdevice.which); break;
    case SDL_CONTROLLERDEVICEREMOVED: unplug(event.cdevice.which); break;
    case SDL_CONTROLLERAXISMOTION: tilt(event.caxis); break;
    case SDL_CONTROLLERBUTTONDOWN:
      use(event.cbutton.which);
      set_button(event.cbutton.button, true);
      break;
    case SDL_CONTROLLERBUTTONUP:
      if (event.cbutton.which == current_) set_button(event.cbutton.button, false);
      break;
    default:
      if (settings::pressed_in(event)) is_in_use_ = false;
      return false;
  }
  if (const std::optional<Nudge> held = nudge_held(); std::exchange(nudge_, held) != held && held) {
    // It goes before its button, so that a menu that is waiting for a button does not also move.
    events_.insert(events_.begin() + static_cast<std::ptrdiff_t>(waiting), event_of(*held));
    nudge_repeats_at_ = now + first_nudge_repeat;
  }
  return true;
}

void Gamepads::catch_up(Time now) {
  constexpr float least_share = 0.42F;  // About the sine of 22.5 degrees: there are eight ways.
  const glm::vec2 stick{axes_[SDL_CONTROLLER_AXIS_LEFTX], axes_[SDL_CONTROLLER_AXIS_LEFTY]};
  const float length = glm::length(stick);
  for (const auto& [button, along] : {std::pair(settings::stick_up, -stick.y),
                                      {settings::stick_down, stick.y},
                                      {settings::stick_left, -stick.x},
                                      {settings::stick_right, stick.x}}) {
    set_button(button, passes(button, length, settings_.move_dead_zone_percent / 100.0F) &&
                           passes(button, along, least_share * length));
  }
  if (!nudge_ || now < nudge_repeats_at_) return;
  events_.push_back(event_of(*nudge_));
  nudge_repeats_at_ = now + next_nudge_repeat;
}

bool Gamepads::take(SDL_Event& event) {
  if (events_.empty()) return false;
  event = events_.front();
  events_.pop_front();
  return true;
}

void Gamepads::plug_in(int device) {
  if (SDL_GameController* pad = SDL_GameControllerOpen(device))
    pads_.emplace_back(pad, SDL_GameControllerClose);
}

void Gamepads::unplug(SDL_JoystickID pad) {
  const SDL_GameController* gone = SDL_GameControllerFromInstanceID(pad);
  std::erase_if(pads_, [&](const Pad& each) { return each.get() == gone; });
  if (pad != current_) return;
  const bool was_in_use = is_in_use_;
  use(-1);
  if (was_in_use) events_.push_back({.type = gamepad_lost_event});
}

void Gamepads::use(SDL_JoystickID pad) {
  is_in_use_ = pad >= 0;
  if (std::exchange(current_, pad) == pad) return;
  axes_ = {};
  for (std::size_t button = 0; button < down_.size(); ++button)
    set_button(static_cast<int>(button), false);
}

void Gamepads::tilt(const SDL_ControllerAxisEvent& motion) {
  constexpr float deliberate_tilt = 0.65F;  // More than a worn stick drifts.
  constexpr float pulled_trigger = 0.3F;
  const float value = static_cast<float>(motion.value) / SDL_JOYSTICK_AXIS_MAX;
  if (std::abs(value) > deliberate_tilt) use(motion.which);
  if (motion.which != current_ || motion.axis >= axes_.size()) return;
  axes_[motion.axis] = value;
  if (motion.axis < SDL_CONTROLLER_AXIS_TRIGGERLEFT) return;
  const settings::PadTilt trigger = motion.axis == SDL_CONTROLLER_AXIS_TRIGGERLEFT
                                        ? settings::left_trigger
                                        : settings::right_trigger;
  set_button(trigger, passes(trigger, value, pulled_trigger));
}

bool Gamepads::passes(settings::PadTilt button, float amount, float threshold) const {
  return amount > threshold * (down_[button] ? release_share : 1);
}

void Gamepads::set_button(int button, bool is_down) {
  const auto index = static_cast<std::size_t>(button);
  if (index >= down_.size() || down_[index] == is_down) return;
  down_[index] = is_down;
  events_.push_back(
      {.cbutton = {.type = is_down ? SDL_CONTROLLERBUTTONDOWN : SDL_CONTROLLERBUTTONUP,
                   .button = static_cast<Uint8>(button)}});
}

// A stick goes one way only, and must be pushed far, or moving down a menu would change values.
std::optional<Nudge> Gamepads::nudge_held() const {
  constexpr float nudging_tilt = 0.75F;
  const float x = axes_[SDL_CONTROLLER_AXIS_LEFTX];
  const float y = axes_[SDL_CONTROLLER_AXIS_LEFTY];
  const std::array tilts{-y, y, -x, x};
  for (std::size_t way = 0; way < tilts.size(); ++way) {
    const auto nudge = static_cast<Nudge>(way);
    if (down_[SDL_CONTROLLER_BUTTON_DPAD_UP + way] ||
        tilts[way] > nudging_tilt * (nudge_ == nudge ? release_share : 1)) {
      return nudge;
    }
  }
  return std::nullopt;
}

glm::vec2 Gamepads::right_stick() const {
  const glm::vec2 stick{axes_[SDL_CONTROLLER_AXIS_RIGHTX], axes_[SDL_CONTROLLER_AXIS_RIGHTY]};
  const float dead_zone = settings_.look_dead_zone_percent / 100.0F;
  const float length = glm::length(stick);
  if (!is_in_use_ || length <= dead_zone) return {};
  return stick / length * std::min((length - dead_zone) / (1 - dead_zone), 1.0F);
}

bool Gamepads::is_left_stick_tilted() const {
  return down_[settings::stick_up] || down_[settings::stick_down] || down_[settings::stick_left] ||
         down_[settings::stick_right];
}

void Gamepads::rumble(const Rumble& rumble) const {
  if (!is_in_use_ || settings_.rumble_percent == 0) return;
  const auto speed_of = [&](float motor) {
    return static_cast<Uint16>(std::min(motor, 1.0F) * settings_.rumble_percent / 100 * 0xffff);
  };
  // It fails for a gamepad without motors, which is not worth reporting.
  SDL_GameControllerRumble(SDL_GameControllerFromInstanceID(current_), speed_of(rumble.heavy),
                           speed_of(rumble.light), rumble.milliseconds);
}

}  // namespace zombs::render::input
