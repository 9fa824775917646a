#pragma once

#include "actors/bus/context.hpp"
#include "actors/game/bot/arsenal.hpp"

namespace zombs::game::bot {

/// What a bot knows of its own player in one tick.
struct OwnPlayer {
  const Character& character;
  const PlayerStatus& status;
  const SkillRules& skill;

  bool is_meek = false;  ///< It never fights or sprints.
  Arsenal arsenal;

  bool has_hook() const { return arsenal.has_hook; }
};

/// What a bot wants of its player in one tick.
struct Intent {
  Vec3 gaze{};    ///< A direction, or zero to keep the view.
  Vec3 stride{};  ///< A direction, or zero to stand.
  bool fire = false;
  bool sprint = false;
  bool sneak = false;
  bool struggle = false;
};

/// A bot's keyboard and mouse, and its only way to act. It turns no faster than a person does.
struct Hands {
  PlayerId player;
  Buttons held = 0;
  Ticks next_tap_at = 0;
  ZOMBS_FIELDS(player, held, next_tap_at)

  void perform(const Intent& intent, const OwnPlayer& own, const bus::Context& context);

  void let_go(const bus::Context& context);

  /// Presses a control that acts once, unless another was pressed a moment ago.
  void tap(Action action, const bus::Context& context);

  /// Says whether the weapon is in hand yet.
  bool take_in_hand(WeaponKind weapon, const OwnPlayer& own, const bus::Context& context);

  /// Jumps, or once in the air hooks, to get this up. That surface must be beside it or ahead.
  void hook_for(Axis up, const Character& self, const bus::Context& context);

private:
  bool try_tap(const bus::Context& context);
  void hold(Action action, bool down, const bus::Context& context);
};

}  // namespace zombs::game::bot
