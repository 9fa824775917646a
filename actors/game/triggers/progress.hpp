#pragma once

#include <vector>

#include "actors/game/triggers/flags.hpp"
#include "actors/game/triggers/runaway.hpp"
#include "actors/game/triggers/sensors.hpp"

namespace zombs::game::triggers {

/// How far a floor's triggers have come. A checkpoint restores all of it.
struct Progress {
  struct TriggerState {
    std::uint32_t fired = 0;
    Ticks rests_until = 0;
    bool is_stopped = false;
    RunawayGuard guard;
    ZOMBS_FIELDS(fired, rests_until, is_stopped, guard)
  };

  /// These are kept here and not in timers, so that they end with the floor.
  struct WaitingSend {
    std::uint32_t trigger = 0;
    std::uint32_t send = 0;
    Ticks due = 0;
    MessageId cause = no_cause;
    Shared<Value> match;      ///< What the send refers to in the matching message.
    bool is_overdue = false;  ///< It has waited a tick for something that it refers to.
    ZOMBS_FIELDS(trigger, send, due, cause, match, is_overdue)
  };

  Flags flags;
  std::vector<TriggerState> triggers;  ///< It ends after the last one that has fired.
  std::vector<WaitingSend> waiting;    ///< In the order of their matches.
  Sensors sensors;
  Traffic traffic;
  ZOMBS_FIELDS(flags, triggers, waiting, sensors, traffic)

  /// Moves all that lies in the future on by so many ticks.
  void postpone(Ticks ticks) {
    for (TriggerState& trigger : triggers)
      trigger.rests_until += trigger.rests_until > 0 ? ticks : 0;
    for (WaitingSend& each : waiting) each.due += ticks;
  }
};

}  // namespace zombs::game::triggers
