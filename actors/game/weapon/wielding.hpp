#pragma once

#include <vector>

#include "actors/bus/context.hpp"

namespace zombs {

/// Whose weapon acts, and at which tier.
struct Wielding {
  PlayerId owner;
  const WeaponRules& grade;
  Ticks lag = 0;  ///< Its foes are where they were so many ticks ago.

  /// The living characters near a sphere that this weapon can harm, in address order.
  std::vector<const Character*> foes_near(const Sphere& sphere, const Context& context) const;

  /// `amount` is that of the first tier.
  void hurt(CharacterId victim, float amount, Vec3 push, const Context& context) const;
};

/// Whether a character's head or its middle can be seen from a point.
bool is_exposed(const Character& character, Vec3 from, const Context& context);

}  // namespace zombs
