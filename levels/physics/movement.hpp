#pragma once

// Pure functions that move a body.

#include <optional>

#include "levels/geometry/space.hpp"
#include "messages/rules/rules.hpp"

namespace zombs::levels {

struct Motion {
  Vec3 position{};  ///< Of the feet.
  Vec3 velocity{};
  Vec3 forward{};  ///< A unit vector, level with the floor.
  Vec3 bumped{};   ///< 1 in each level dimension in which the last move was stopped.
  Axis up = level_up;
  bool on_ground = false;
  ZOMBS_FIELDS(position, velocity, forward, bumped, up, on_ground)

  Box bounds(const BodyRules& body) const {
    return Box::standing(position, up, body.radius, body.height);
  }
  bool is_at_rest() const { return on_ground && velocity == Vec3(0); }
};

/// As much of a character's motion as a snapshot shows.
Motion motion_of(const Character& character);

Motion standing_at(Vec3 feet, Vec3 forward, Axis up, const Space& space, const BodyRules& body);

/// What a body tries to do for one tick.
struct MoveIntent {
  Vec3 velocity{};  ///< Level with the floor.
  float acceleration = 0;
  Vec3 drift{};  ///< A velocity for this tick alone, such as a crowd's push.
  /// While other bodies hold it up: how far it rises in this tick, in place of falling.
  std::optional<float> rise;
};

/// One tick of walking, falling and sliding along what is in the way. The body is swept, so no
/// speed takes it through anything. A prop that has run into it pushes it aside first.
void move(Motion& motion, const MoveIntent& intent, const Space& space, const BodyRules& body);

/// The way to go towards `target`: straight, or along whatever the last move ran into.
Vec3 heading_towards(const Motion& motion, Vec3 target);

/// Rotates a body about its centre to a new up axis, or returns nothing if it would not fit. A
/// quarter turn rotates its forward direction too; a half turn is a roll.
std::optional<Motion> with_up(const Motion& motion, Axis up, const Space& space,
                              const BodyRules& body);

// The hook turns a player, feet first, onto the surface on one side.

enum class HookSide { left, right, forward };

inline constexpr std::array all_hook_sides = {HookSide::left, HookSide::right, HookSide::forward};

constexpr Action action_of(HookSide side) {
  return static_cast<Action>(static_cast<int>(Action::hook_left) + static_cast<int>(side));
}

/// The sides are those of the axis nearest to `forward`, whatever the pitch of the view.
Axis up_after_hook(Vec3 forward, Axis up, HookSide side);

/// Predicts where a body would land if it used the hook now and kept its course. Returns nothing if
/// it has no room to turn, or would fall for more than a few seconds.
std::optional<Motion> hook_landing(const Motion& motion, HookSide side, const PaceRules& pace,
                                   const Space& space, const BodyRules& body);

}  // namespace zombs::levels
