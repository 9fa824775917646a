#pragma once

// The hook turns a player, feet first, onto the surface on one side.

#include <optional>

#include "levels/physics/movement.hpp"

namespace zombs {

enum class HookSide { left, right, forward };

inline constexpr std::array all_hook_sides = {HookSide::left, HookSide::right, HookSide::forward};

constexpr Action action_of(HookSide side) {
  return static_cast<Action>(static_cast<int>(Action::hook_left) + static_cast<int>(side));
}

/// The sides are those of the axis nearest to `forward`, whatever the pitch of the view.
Axis up_after_hook(Vec3 forward, Axis up, HookSide side);

/// Where a body would land if it hooked now and kept its course, and with which up. Nowhere if it
/// has no room to turn, or would fall for more than a few seconds.
std::optional<Motion> hook_landing(const Motion& motion, HookSide side, const PaceRules& pace,
                                   const Space& space, const BodyRules& body);

}  // namespace zombs
