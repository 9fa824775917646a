#pragma once

#include "actors/game/weapon/wielding.hpp"

namespace zombs {

struct LaserBolt {
  Bolt bolt;
  Ticks fades_at = 0;
  MessageId cause = no_cause;
  Ticks lag = 0;
  ZOMBS_FIELDS(bolt, fades_at, cause, lag)

  static LaserBolt fired(const UseWeapon& use, const Context& context);

  /// Moves on by a tick, and says whether it is still flying.
  bool fly(const Wielding& weapon, const Context& now);
};

}  // namespace zombs
