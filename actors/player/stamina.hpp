#pragma once

#include <algorithm>
#include <cmath>

#include "actors/bus/context.hpp"

namespace zombs {

struct Stamina {
  float left = 1;
  bool winded = false;
  ZOMBS_FIELDS(left, winded)

  /// Spends or regains a tick's worth, and says whether the player does sprint.
  bool tick(bool wants_to_sprint, bool tireless, const Context& context) {
    const PlayerRules& rules = context.rules().player;
    const bool sprints = wants_to_sprint && (tireless || !winded);
    const float before = rounded();
    left += sprints && !tireless ? -1.0F / rules.sprint_ticks : 1.0F / rules.recovery_ticks;
    left = std::clamp(left, 0.0F, 1.0F);
    winded = left == 0 || (winded && left < rules.second_wind);
    if (rounded() != before) context.emit(StaminaChanged{rounded()});
    return sprints;
  }

  void refill(const Context& context) {
    *this = {};
    context.emit(StaminaChanged{left});
  }

private:
  /// Fine enough for a bar on the screen, and coarse enough to keep the log readable.
  float rounded() const { return std::round(left * 50) / 50; }
};

}  // namespace zombs
