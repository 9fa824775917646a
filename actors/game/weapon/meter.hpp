#pragma once

#include <algorithm>

#include <fmt/core.h>

#include "actors/game/weapon/attacks.hpp"

namespace zombs::game::weapon {

/// A weapon's heat, which each use raises and time lowers. Once it is full, it must drain before
/// the next use. If one use fills it, it is only a cooldown, and no event reports it.
struct Meter {
  float heat = 0;
  bool overheated = false;
  Ticks chilled_until = 0;
  MessageId refused_press = no_cause;
  ZOMBS_FIELDS(heat, overheated, chilled_until, refused_press)

  bool allows_use(const WieldedWeapon& weapon, const bus::Context& context) {
    // A held trigger asks in every tick, but is refused only once for each press.
    const MessageId press = context.handled().cause;
    if (overheated && can_overheat(weapon) && std::exchange(refused_press, press) != press) {
      context.refuse(
          fmt::format("the {} is overheated", context.rules().names.of(weapon.stats.kind)));
    }
    return !overheated;
  }

  void fill(const WieldedWeapon& weapon, const bus::Context& context) {
    if (context.tick() >= chilled_until) heat = std::min(1.0F, heat + weapon.stats.use_weight);
    overheated = heat == 1;
    if (overheated && can_overheat(weapon)) context.emit(Overheated{weapon.owner});
  }

  void drain(const WieldedWeapon& weapon, const bus::Context& context) {
    heat = std::max(0.0F, heat - weapon.stats.cooldown_weight * tick_seconds);
    if (heat == 0 && std::exchange(overheated, false) && can_overheat(weapon)) {
      context.emit(Cooled{weapon.owner});
    }
  }

private:
  static bool can_overheat(const WieldedWeapon& weapon) { return weapon.stats.use_weight < 1; }
};

}  // namespace zombs::game::weapon
