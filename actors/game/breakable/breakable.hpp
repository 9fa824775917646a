#pragma once

#include <utility>

#include "actors/bus/context.hpp"

namespace zombs::game::breakable {

/// A pane of glass or a stretch of wall.
struct Breakable {
  BreakableKind kind{};
  Vec3 centre{};
  bool is_broken = false;
  ZOMBS_FIELDS(kind, centre, is_broken)

  void handle(const StartBreakable& start, const bus::Context& context) {
    const levels::BreakablePlan& plan = context.level().plan().breakables.at(start.index);
    *this = {plan.kind, context.level().openings()[start.index].box.centre(), start.broken};
    context.emit(BreakablePlaced{start.index, is_broken});
  }

  void handle(const Break& command, const bus::Context& context) {
    if (std::exchange(is_broken, true)) return;
    context.emit(Broken{kind, centre, command.by});
    context.emit(NoiseMade{centre, context.rules().noise.breaking});
  }

  static void handle(const Dismiss& /*command*/, const bus::Context& context) { context.despawn(); }
};

}  // namespace zombs::game::breakable
