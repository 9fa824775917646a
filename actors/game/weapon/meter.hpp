#pragma once

#include <algorithm>

#include <fmt/core.h>

#include "actors/game/weapon/wielding.hpp"

namespace zombs {

/// What each use of a weapon fills, and time drains. Once full, it must empty before the next use.
/// For a weapon that fills it with one use that is only a cooldown, and no news to anyone.
struct Meter {
  float heat = 0;
  bool overheated = false;
  Ticks chilled_until = 0;
  MessageId refused_press = no_cause;
  ZOMBS_FIELDS(heat, overheated, chilled_until, refused_press)

  bool allows_use(const Wielding& weapon, const Context& context) {
    // A held trigger asks in every tick, and is told once.
    const MessageId press = context.handled().cause;
    if (overheated && can_overheat(weapon) && std::exchange(refused_press, press) != press) {
      context.refuse(fmt::format("the {} is overheated", name_of(weapon.grade.kind)));
    }
    return !overheated;
  }

  void fill(const Wielding& weapon, const Context& context) {
    if (context.tick() >= chilled_until) heat = std::min(1.0F, heat + weapon.grade.use_weight);
    overheated = heat == 1;
    if (overheated && can_overheat(weapon)) context.emit(Overheated{weapon.owner});
  }

  void drain(const Wielding& weapon, const Context& context) {
    heat = std::max(0.0F, heat - weapon.grade.cooldown_weight * tick_seconds);
    if (heat == 0 && std::exchange(overheated, false) && can_overheat(weapon)) {
      context.emit(Cooled{weapon.owner});
    }
  }

private:
  static bool can_overheat(const Wielding& weapon) { return weapon.grade.use_weight < 1; }
};

}  // namespace zombs
