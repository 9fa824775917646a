#pragma once

// Bolts and sprays, and what all attacks share.

#include <vector>

#include "actors/bus/context.hpp"
#include "levels/physics/body_parts.hpp"

namespace zombs::game::weapon {

/// What an attack needs to know of the weapon that makes it.
struct WieldedWeapon {
  PlayerId owner;
  const TierRules& stats;
  Ticks lag = 0;  ///< Targets are hit where they were this many ticks ago.

  /// The living characters near a sphere that this weapon can harm, in address order.
  std::vector<const Character*> foes_near(const levels::Sphere& sphere,
                                          const bus::Context& context) const;

  /// `amount` is the first tier's damage, which this scales to the weapon's tier.
  void hurt(CharacterId victim, float amount, Vec3 push, const bus::Context& context,
            const levels::BodySpot& spot = {}) const;

  template <class Behaviour>
  const Behaviour& values(const bus::Context& context) const {
    return context.rules().behaviour_of<Behaviour>(stats.kind);
  }

  /// How far it is heard, where others with its behaviour are heard from `usual`.
  float noise_or(float usual, const bus::Context& context) const {
    return context.rules().of(stats.kind).noise.value_or(usual);
  }
};

struct FlyingBolt {
  Bolt bolt;
  Ticks fades_at = 0;
  MessageId cause = no_cause;
  Ticks lag = 0;
  std::vector<CharacterId> pierced;
  ZOMBS_FIELDS(bolt, fades_at, cause, lag, pierced)

  /// Moves on by a tick, and says whether it is still flying.
  bool fly(const WieldedWeapon& weapon, const bus::Context& now);
};

/// One puff of flame or foam. It reaches whoever is in its sphere, has their middle within its
/// angle to the left or right of forward, and is not behind a wall.
void spray(const WieldedWeapon& weapon, const SprayRules& puff, const UseWeapon& use,
           const bus::Context& context);

}  // namespace zombs::game::weapon
