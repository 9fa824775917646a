#pragma once

#include <optional>
#include <vector>

#include "actors/game/weapon/throwing.hpp"

namespace zombs::game::weapon {

/// A point on a floor, wall or ceiling, with the up of one who stands there.
struct SurfacePoint {
  Vec3 position{};
  Axis up{};
};

/// Where a gravity bomb would stick if it were thrown now: on the wall or ceiling that its thrower
/// looks at, or else where a circle that swings like any bomb's has got to.
SurfacePoint gravity_mark(const BombAim& aim, const GravityRules& rules,
                          const bus::Context& context);

/// It flies straight and through bodies, sticks to the first surface that can hold it, and turns
/// the gravity of the foes near it.
struct GravityBomb {
  Bolt bolt;
  std::optional<GravityWell> well;  ///< Once it has stuck.
  std::vector<CharacterId> caught;  ///< In address order. Each is pulled only once.
  MessageId cause = no_cause;
  ZOMBS_FIELDS(bolt, well, caught, cause)

  static GravityBomb thrown(const BombAim& aim, const GravityRules& rules,
                            const bus::Context& context);

  /// Moves on by a tick, and says whether it is still there.
  bool fly(const WieldedWeapon& weapon, const bus::Context& now);
  /// Ends it before its time, and lets go of those that it holds.
  void cut_short(const WieldedWeapon& weapon, const bus::Context& context) const;

private:
  void travel(const WieldedWeapon& weapon, const bus::Context& context);
  void pull(const GravityWell& field, const WieldedWeapon& weapon, const bus::Context& context);
};

}  // namespace zombs::game::weapon
