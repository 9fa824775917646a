#pragma once

#include "actors/game/bot/hands.hpp"
#include "levels/physics/movement.hpp"

namespace zombs::game::bot {

/// Whether a body stands where routes lead from: not on furniture, and not in a pocket among it.
bool is_on_graph(const levels::Motion& motion, const bus::Context& context);

/// Where a body would land if it jumped and hooked for this up. Nothing if it could not.
std::optional<levels::Motion> landing_with(Axis up, levels::Motion motion,
                                           const bus::Context& context);

/// A step, a jump or a hook that gets a bot out of a corner, or away from a crowd.
struct Escape {
  Vec3 direction{};
  bool jumps = false;
  std::optional<Axis> hooks_to;
  Ticks ends_at = 0;
  ZOMBS_FIELDS(direction, jumps, hooks_to, ends_at)

  static Escape by_hook(Axis up, const bus::Context& context);

  /// For a bot that is stuck. It tries the moves out on a copy of the body. Chance picks among the
  /// good ones, so that one which only leads back to the same place is not repeated for ever.
  static Escape plan(const OwnPlayer& self, const bus::Context& context);

  /// Nothing once it is over.
  std::optional<Intent> carry_out(const OwnPlayer& self, Hands& hands,
                                  const bus::Context& context) const;
};

}  // namespace zombs::game::bot
