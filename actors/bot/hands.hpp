#pragma once

#include <algorithm>

#include "actors/bus/context.hpp"

namespace zombs {

/// What a bot knows of itself in one tick.
struct Bearing {
  const Figure& figure;
  const PlayerStatus& status;
  const SkillRules& skill;

  bool has_hook() const {
    return std::find(status.weapons.begin(), status.weapons.end(), WeaponKind::hook) !=
           status.weapons.end();
  }
};

/// What a bot wants of its player in one tick.
struct Intent {
  Vec3 gaze{};    ///< A direction, or zero to keep the view.
  Vec3 stride{};  ///< A direction, or zero to stand.
  bool fire = false;
};

/// A bot's keyboard and mouse, and its only way to act. It turns no faster than a person does.
struct Hands {
  PlayerId player;
  std::uint32_t held = 0;
  Ticks next_tap_at = 0;
  ZOMBS_FIELDS(player, held, next_tap_at)

  void perform(const Intent& intent, const Bearing& bearing, const Context& context);

  /// Presses a control that acts once, unless another was pressed a moment ago.
  void tap(Action action, const Context& context);

  /// Jumps, or once in the air hooks, to get this up. That surface must be beside it or ahead.
  void hook_for(Axis up, const Figure& self, const Context& context);

private:
  void hold(Action action, bool down, const Context& context);
};

}  // namespace zombs
