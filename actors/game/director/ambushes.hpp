#pragma once

#include <vector>

#include "actors/bus/context.hpp"

namespace zombs {

/// Zombies that are to arrive. None does so in view: it comes from the nearest hidden place, and
/// waits while there is none. They are kept here and not in timers, so that they end with the
/// floor.
struct Ambushes {
  struct Arrival {
    SpawnZombie zombie;
    Ticks due = 0;
    MessageId cause = no_cause;
    ZOMBS_FIELDS(zombie, due, cause)
  };

  std::vector<Arrival> arrivals;
  ZOMBS_FIELDS(arrivals)

  void add(const std::vector<SpawnZombie>& zombies, Ticks delay, const Context& context);
  void tick(const Context& context);
};

}  // namespace zombs
