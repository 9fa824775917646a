#pragma once

#include "actors/bus/context.hpp"
#include "levels/physics/movement.hpp"

namespace zombs::game::holds {

/// A zombie's hold on a player or a survivor. The victim owns it, so two zombies that grab in one
/// tick cannot both have him.
struct Hold {
  ZombieId by;
  Ticks since = 0;  ///< When it began or, if he is free, when the last one ended; 0 for never.
  ZOMBS_FIELDS(by, since)

  explicit operator bool() const { return static_cast<bool>(by); }

  bool has_been_free_for(Ticks ticks, Ticks now) const {
    return !by && (since == 0 || now >= since + ticks);
  }
  /// Whether he is free, and has been for long enough to be grabbed again.
  bool can_begin(Ticks immune_ticks, const bus::Context& context) const;
  /// Returns whether it began. A grab by one that is dead or far away is refused.
  bool begin(const Grab& grab, const levels::Motion& victim, const bus::Context& context);
  /// Does nothing if he is free.
  void end(CharacterId freed_by, const bus::Context& context);
  /// Ignores a zombie that is not the holder.
  void let_go(const LetGo& command, const bus::Context& context);
  /// Ends a hold whose zombie could not say so, because it is gone or was left behind.
  void check(const levels::Motion& victim, const bus::Context& context);
};

}  // namespace zombs::game::holds
