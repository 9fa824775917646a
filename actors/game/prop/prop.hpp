#pragma once

#include "actors/bus/context.hpp"

namespace zombs::game::prop {

/// A piece of furniture that has an id. It goes where it is sent, through whatever is in its way.
struct Prop {
  PropStatus status;
  bool is_moving = false;
  MessageId moved_by = no_cause;
  bus::Wakefulness wakefulness;
  ZOMBS_FIELDS(status, is_moving, moved_by, wakefulness)

  void handle(const StartProp& start, const bus::Context& context);
  void handle(const MoveProp& command, const bus::Context& context);
  void handle(const Tick& tick, const bus::Context& context);
  static void handle(const Dismiss& /*command*/, const bus::Context& context) { context.despawn(); }

private:
  void advance(const bus::Context& context);
};

}  // namespace zombs::game::prop
