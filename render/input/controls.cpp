#include "render/input/controls.hpp"

#include <algorithm>

#include <SDL_events.h>

namespace zombs {

void Controls::set_alive(bool is_alive) {
  is_alive_ = is_alive;
  // The dead heed no look, so these would never be acknowledged.
  if (!is_alive) under_way_.clear();
}

void Controls::handle(const SDL_Event& event, Attendance& game) {
  switch (event.type) {
    case SDL_KEYDOWN:
      if (event.key.repeat == 0) press({false, event.key.keysym.scancode}, game);
      break;
    case SDL_KEYUP: release({false, event.key.keysym.scancode}, game); break;
    case SDL_MOUSEBUTTONDOWN: press({true, event.button.button}, game); break;
    case SDL_MOUSEBUTTONUP: release({true, event.button.button}, game); break;
    case SDL_MOUSEMOTION:
      if (!is_alive_) break;
      motion_.yaw -= event.motion.xrel * radians_per_count;
      motion_.pitch -= event.motion.yrel * radians_per_count;
      break;
    default: break;
  }
}

void Controls::send_look(Attendance& game) {
  constexpr std::size_t most_under_way = 256;
  if (motion_.yaw == 0 && motion_.pitch == 0) return;
  ++motion_.sequence;
  game.send(first_player, motion_);
  if (under_way_.size() == most_under_way) under_way_.pop_front();
  under_way_.push_back(motion_);
  motion_ = {.sequence = motion_.sequence};
}

void Controls::release_all(Attendance& game) {
  while (!held_.empty()) release(held_.back()->control, game);
}

Gaze Controls::foresee(Gaze gaze, std::uint32_t acknowledged) {
  std::erase_if(under_way_, [&](const Look& look) { return look.sequence <= acknowledged; });
  for (const Look& look : under_way_) {
    gaze.forward = turned(gaze.forward, gaze.up, look.yaw);
    gaze.pitch = std::clamp(gaze.pitch + look.pitch, -pi / 2, pi / 2);
  }
  return gaze;
}

bool Controls::shows_scores() const {
  return std::ranges::any_of(held_, [](const Binding* binding) {
    return std::holds_alternative<ShowScores>(binding->effect);
  });
}

void Controls::press(Control control, Attendance& game) {
  for (const Binding& binding : bindings_) {
    if (binding.control != control) continue;
    if (const auto* action = std::get_if<Action>(&binding.effect)) {
      const bool lasts = lasts_until_released(*action);
      if (is_alive_ || lasts) game.send(first_player, Press{*action});
      if (lasts) held_.push_back(&binding);
    } else if (const auto* weapon = std::get_if<WeaponKind>(&binding.effect)) {
      if (is_alive_) game.send(first_player, SelectWeapon{*weapon});
    } else if (const auto* crosshair = std::get_if<Crosshair>(&binding.effect)) {
      crosshair_ = *crosshair;
    } else if (std::holds_alternative<ShowScores>(binding.effect)) {
      held_.push_back(&binding);
    }
  }
}

void Controls::release(Control control, Attendance& game) {
  std::erase_if(held_, [&](const Binding* binding) {
    if (binding->control != control) return false;
    if (const auto* action = std::get_if<Action>(&binding->effect)) {
      game.send(first_player, Release{*action});
    }
    return true;
  });
}

}  // namespace zombs
