#pragma once

// How a player gets about. The player actor moves by this, and so does a client that predicts him.

#include <optional>
#include <string_view>

#include "levels/geometry/level.hpp"
#include "levels/physics/movement.hpp"

namespace zombs {

struct Stamina {
  float left = 1;
  bool winded = false;
  ZOMBS_FIELDS(left, winded)

  /// Spends or regains a tick's worth, and says whether the player does sprint.
  bool tick(bool wants_to_sprint, bool tireless, const PlayerRules& rules);
};

/// Turns a view by so many radians to the left, and upwards.
void turn_view(Motion& motion, float& pitch, float yaw, float tilt);

/// Level with the floor: a unit vector, or zero.
Vec3 wished_direction(const Motion& motion, Buttons held);

/// What a living player is seen to do.
Activity activity_of(const Motion& motion, Buttons held, bool sprints);

/// What a player moves among, for one tick.
struct PlayerMovement {
  const Level& level;
  const WorldSnapshot& world;
  const Rules& rules;
  PlayerId self;

  /// Why a move cannot be made, or nothing if it was.
  using Refusal = std::optional<std::string_view>;

  Refusal jump(Motion& motion) const;
  Refusal hook(Motion& motion, HookSide side, const Kit& kit) const;

  /// One tick on foot or in the air. Returns whether he sprints.
  bool walk(Motion& motion, Stamina& stamina, Buttons held, bool is_boosted) const;
  /// The same for the dead, who only fall.
  void move_corpse(Motion& motion, Stamina& stamina) const;
  /// Under the sky the hook has nothing to hold. Returns whether that has turned him upright.
  bool release_hook(Motion& motion) const;

private:
  const PaceRules& pace() const { return rules.player.pace_in(world.contest.mode); }
  float acceleration_of(const Motion& motion) const;
  bool can_hold(const Motion& motion, Axis up) const;
  bool turn_gravity(Motion& motion, Axis up) const;
};

}  // namespace zombs
