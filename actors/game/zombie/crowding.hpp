#pragma once

#include <cstdint>

#include "messages/values/values.hpp"

namespace zombs::game::zombie {

/// What holds a zombie up. One that is `climbing` goes up those in its way, and one that is
/// `hauling` goes up from them onto a ledge.
ZOMBS_ENUM(Footing, ground, carried, climbing, hauling)

/// A zombie's place in a crowd or a pile.
struct Crowding {
  Vec3 last_step{};
  Ticks stepped_at = 0;
  float climb_left = 0;    ///< In metres.
  Ticks stands_until = 0;  ///< 0 unless it stood still when it last tried to move.
  Ticks steady_at = 0;     ///< Each support that it loses in a pile puts this off.
  /// It grows while the zombie gets nowhere, and shrinks while it moves. `is_held_up` changes only
  /// at its limits, so that a shuffle does not send a message.
  std::uint8_t delay_ticks = 0;
  bool is_held_up = false;
  Footing footing = Footing::ground;
  ZOMBS_FIELDS(last_step, stepped_at, climb_left, stands_until, steady_at, delay_ticks, is_held_up,
               footing)

  /// It has found no way on, and does not look for one yet.
  bool is_waiting(Ticks now) const { return is_held_up && now < stands_until; }
  bool is_on_pile() const { return footing != Footing::ground; }
  bool is_rising() const { return footing == Footing::climbing || footing == Footing::hauling; }

  /// What is seen of a zombie that would otherwise be doing `usual`.
  Activity shown(Activity usual) const {
    return is_rising()                  ? Activity::climbing
           : is_held_up || is_on_pile() ? Activity::reaching
                                        : usual;
  }
};

}  // namespace zombs::game::zombie
