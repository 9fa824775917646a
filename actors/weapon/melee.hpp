#pragma once

#include "actors/bus/context.hpp"

namespace zombs {

/// A swing lands after its wind-up, on whoever is in front of its owner by then.
struct Melee {
  Ticks ready_at = 0;
  ZOMBS_FIELDS(ready_at)

  void swing(PlayerId owner, const UseWeapon& use, const Context& context);
  static void land_blow(PlayerId owner, const Context& context);
};

}  // namespace zombs
