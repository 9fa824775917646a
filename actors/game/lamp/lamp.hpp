#pragma once

#include <utility>

#include "actors/bus/context.hpp"

namespace zombs::game::lamp {

/// All the lamps that have one id. They keep their state through a power cut, which the director
/// makes for the whole floor.
struct Lamp {
  Vec3 position{};  ///< Of the first.
  LampState state = LampState::on;
  ZOMBS_FIELDS(position, state)

  void handle(const StartLamp& start, const bus::Context& context) {
    const levels::LampPlan& plan = context.level().plan().lamps.at(start.index);
    *this = {plan.position, start.state};
    context.emit(LampHung{start.index, state});
  }

  void handle(const SwitchLamp& command, const bus::Context& context) {
    if (std::exchange(state, command.state) != command.state)
      context.emit(LampSwitched{state, position});
  }

  static void handle(const Dismiss& /*command*/, const bus::Context& context) { context.despawn(); }
};

}  // namespace zombs::game::lamp
