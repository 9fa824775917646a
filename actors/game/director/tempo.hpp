#pragma once

#include "actors/bus/context.hpp"

namespace zombs {

/// Paces a floor: after a lull, a build-up in which roamers drift in, a short peak, and relief in
/// which nothing is added. A fight that the floor brings on by itself counts as the peak.
struct Tempo {
  Phase phase = Phase::lull;
  Ticks since = 0;
  std::uint32_t roamers = 0;  ///< Of this build-up.
  std::uint32_t added = 0;    ///< On this floor.
  ZOMBS_FIELDS(phase, since, roamers, added)

  void tick(const Context& context);

private:
  void enter(Phase next, const Context& context);
  void add(std::uint32_t count, bool hunting, const Context& context);
};

}  // namespace zombs
