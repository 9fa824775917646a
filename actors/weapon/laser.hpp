#pragma once

#include <vector>

#include "actors/bus/context.hpp"

namespace zombs {

/// Automatic fire that heats the weapon. It is awake while it is warm or has bolts in flight.
struct Laser {
  struct Flight {
    Bolt bolt;
    Ticks fades_at = 0;
    MessageId cause = no_cause;
    ZOMBS_FIELDS(bolt, fades_at, cause)
  };

  float heat = 0;
  bool overheated = false;
  Ticks ready_at = 0;
  Ticks chilled_until = 0;
  MessageId refused_press = no_cause;
  std::vector<Flight> flights;
  Wakefulness wakefulness;
  ZOMBS_FIELDS(heat, overheated, ready_at, chilled_until, refused_press, flights, wakefulness)

  void fire(PlayerId owner, const UseWeapon& use, const Context& context);
  void chill(const Context& context);
  void tick(PlayerId owner, const Context& context);

private:
  void report(PlayerId owner, const Context& context) const;
};

}  // namespace zombs
