#pragma once

#include <cmath>
#include <utility>

#include "levels/geometry/directions.hpp"
#include "messages/envelope.hpp"

namespace zombs::network {

/// Gathers what a person or a bot sends to his player into one `Steer` for each tick.
class SteerBuilder {
public:
  void take(const Body& control) {
    if (const auto* press = control.as<Press>()) {
      next_.buttons |= button_of(press->action);
      if (lasts_until_released(press->action)) held_ |= button_of(press->action);
    } else if (const auto* release = control.as<Release>()) {
      held_ &= ~button_of(release->action);
    } else if (const auto* look = control.as<Look>()) {
      next_.yaw = std::remainder(next_.yaw + look->yaw, 2 * levels::pi);
      next_.pitch += look->pitch;
      look_sequence_ = look->sequence;
    } else if (const auto* choice = control.as<SelectWeapon>()) {
      next_.weapon = choice->weapon;
    }
  }

  /// A key that went down and up again since the last one is held for this one.
  Steer build(Ticks view_tick) {
    Steer steer = std::exchange(next_, {});
    steer.sequence = ++sequence_;
    steer.buttons |= held_;
    steer.view_tick = view_tick;
    return steer;
  }

  /// Of the last `Look` that it has taken.
  std::uint32_t look_sequence() const { return look_sequence_; }

private:
  Steer next_;
  Buttons held_ = 0;
  std::uint32_t sequence_ = 0;
  std::uint32_t look_sequence_ = 0;
};

}  // namespace zombs::network
