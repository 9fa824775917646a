#pragma once

#include "actors/bus/context.hpp"

namespace zombs::game::zombie {

/// What a zombie has lost, and how near it is to losing more. Hits on either arm add up, and so do
/// hits on either leg, because nobody can keep to one of two shins that are running at him.
struct Injuries {
  float arm_damage = 0;  ///< Since it last lost one.
  float leg_damage = 0;
  Wounds wounds = 0;
  ZOMBS_FIELDS(arm_damage, leg_damage, wounds)

  /// Loses what a hit takes off, and sends `Severed` for each part, which flies off with `push`.
  void take(const Damage& hit, bool kills, Vec3 push, const ZombieRules& rules,
            const bus::Context& context);

private:
  void hurt_limb(const Damage& hit, Vec3 push, const ZombieRules& rules,
                 const bus::Context& context);
  void shatter(const Damage& hit, bool kills, Vec3 push, const WoundRules& rules,
               const bus::Context& context);
  void sever(BodyPart part, Side side, Vec3 push, const bus::Context& context);
  bool has(BodyPart part, Side side) const { return (wounds & wound_of(part, side)) == 0; }
};

}  // namespace zombs::game::zombie
