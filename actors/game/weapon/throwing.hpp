#pragma once

// Bombs and lures.

#include "actors/game/weapon/attacks.hpp"

namespace zombs::game::weapon {

/// The point level with a thrower's feet that is so far in front of them.
Vec3 ground_ahead(const UseWeapon& pose, float range, const BodyRules& body);

/// While a bomb's trigger is held, its circle swings out and back.
struct BombAim {
  UseWeapon pose;
  Ticks since = 0;
  Ticks held_at = 0;
  MessageId cause = no_cause;
  ZOMBS_FIELDS(pose, since, held_at, cause)

  /// The middle of the circle, which is level with the thrower's feet.
  Vec3 swung_to(float range, Ticks swing_ticks, const bus::Context& context) const;
};

/// It flies in an arc through its mark, and on if there is no ground there. A bomb explodes on the
/// first thing that it touches. A lure drops, lies and beeps.
struct Missile {
  Bolt bolt;
  Vec3 from{};
  Vec3 to{};
  Axis up{};
  Ticks left_at = 0;  ///< When it left `from`, or when it came to rest.
  MessageId cause = no_cause;
  ZOMBS_FIELDS(bolt, from, to, up, left_at, cause)

  static Missile thrown(const UseWeapon& pose, Vec3 mark, const bus::Context& context);

  /// Moves on by a tick, and says whether it is still there.
  bool fly(const WieldedWeapon& weapon, const bus::Context& now);

private:
  Vec3 place_at(Ticks tick, const ThrowRules& rules) const;
  void drop_from(Vec3 point, Vec3 normal, const bus::Context& context);
  bool beep(const WieldedWeapon& weapon, const bus::Context& context) const;
};

}  // namespace zombs::game::weapon
