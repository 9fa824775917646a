#pragma once

#include "actors/bus/batches.hpp"
#include "actors/bus/dispatcher.hpp"
#include "actors/bus/workers/protocol.hpp"

namespace zombs {

/// A worker's zombies in one game. They are CAF actors under a supervisor and routers like the
/// game's own; only the log and its order are elsewhere.
class HostedHorde {
public:
  /// Throws BadInput.
  HostedHorde(Runtime& runtime, const Roles& roles, Setting setting);

  /// Throws BadInput.
  void run_round(ParcelReader& in, ParcelWriter& answer);

private:
  void seat_arrivals(std::span<const Address> arrivals, ParcelReader& in);

  Roles roles_;
  Dispatcher dispatcher_;
  Roster roster_;
  Round round_;
  Batches batches_;
};

}  // namespace zombs
