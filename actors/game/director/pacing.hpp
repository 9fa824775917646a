#pragma once

// The zombies that the director adds to a floor while it is played.

#include <vector>

#include "actors/game/director/arrivals.hpp"

namespace zombs::game::director {

/// Zombies that are to arrive. None does so in view: it comes from the nearest hidden and free
/// place, and waits while there is none. They are kept here and not in timers, so that they end
/// with the floor.
struct Ambushes {
  struct Arrival {
    SpawnZombie zombie;
    Ticks due = 0;
    MessageId cause = no_cause;
    ZOMBS_FIELDS(zombie, due, cause)
  };

  std::vector<Arrival> arrivals;
  ZOMBS_FIELDS(arrivals)

  void add(const std::vector<SpawnZombie>& zombies, const bus::Context& context);
  void tick(Arrivals& entry, const bus::Context& context);
};

/// Paces a floor: after a lull, a build-up in which roamers drift in, a short peak, and relief in
/// which nothing is added. A fight that the floor brings on by itself counts as the peak.
struct Pacing {
  Phase phase = Phase::lull;
  Ticks since = 0;
  std::uint32_t roamers = 0;  ///< Added in this build-up.
  std::uint32_t added = 0;    ///< Zombies added on this floor.
  ZOMBS_FIELDS(phase, since, roamers, added)

  void tick(Arrivals& entry, const bus::Context& context);

private:
  void enter(Phase next, const bus::Context& context);
  void add(std::uint32_t count, bool hunting, Arrivals& entry, const bus::Context& context);
};

}  // namespace zombs::game::director
