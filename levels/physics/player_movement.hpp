#pragma once

// Player movement. The player actor and a client's prediction both use it, so that they agree.

#include <optional>
#include <string_view>

#include "levels/geometry/level.hpp"
#include "levels/physics/movement.hpp"

namespace zombs::levels {

struct Stamina {
  float left = 1;
  bool winded = false;
  ZOMBS_FIELDS(left, winded)

  /// Spends or regains one tick's stamina, and returns whether the player sprints.
  bool tick(bool wants_to_sprint, bool tireless, const PlayerRules& rules);
};

/// Turns a view by so many radians to the left, and upwards.
void turn_view(Motion& motion, float& pitch, float yaw, float tilt);

/// The direction that the held keys ask for: a unit vector along the floor, or zero.
Vec3 wished_direction(const Motion& motion, Buttons held);

/// What a living player is seen to do.
Activity activity_of(const Motion& motion, Buttons held, bool sprints);

/// Whether a player is hurt so badly that he is slow. Adrenaline hides that.
bool limps(const Character& player, const WorldSnapshot& world, const Rules& rules);

/// Moves one player through the level and the snapshot of one tick.
struct PlayerMovement {
  const Level& level;
  const WorldSnapshot& world;
  const Rules& rules;
  PlayerId self;
  /// The world as the player's screen showed it, which for a client is a little in the past. Others
  /// hinder him where he saw them, so his client can predict it.
  const WorldSnapshot& seen = world;

  /// The reason why a move was refused, or nothing if it was made.
  using Refusal = std::optional<std::string_view>;

  /// Whether he is held or thrown, so that his keys do not move him.
  bool is_restrained() const;

  Refusal jump(Motion& motion) const;
  Refusal hook(Motion& motion, HookSide side, const Kit& kit) const;

  /// One tick on foot or in the air. Returns whether the player sprinted. With a `boost` he does
  /// not tire, and it multiplies his speed.
  bool walk(Motion& motion, Stamina& stamina, Buttons held, std::optional<float> boost) const;
  /// One tick for a dead player, who only falls.
  void move_corpse(Motion& motion, Stamina& stamina) const;
  /// Restores normal gravity in a sky cell, where the hook has nothing to hold. Returns whether it
  /// did.
  bool release_hook(Motion& motion) const;

private:
  const PaceRules& pace() const { return rules.player.pace_in(world.contest.mode); }
  /// As `seen` has him, or null if it does not.
  const Character* own() const;
  float speed_for(Buttons held, bool sprints) const;
  void move_restrained(Motion& motion, Stamina& stamina) const;
  Vec3 drag(const Motion& motion) const;
  float acceleration_of(const Motion& motion) const;
  bool can_hold(const Motion& motion, Axis up) const;
  bool turn_gravity(Motion& motion, Axis up) const;
};

}  // namespace zombs::levels
