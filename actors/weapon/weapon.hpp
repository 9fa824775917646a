#pragma once

#include "actors/weapon/laser.hpp"
#include "actors/weapon/melee.hpp"

namespace zombs {

/// One carried weapon. Only the part for its own kind is ever used.
struct Weapon {
  PlayerId owner;
  WeaponKind kind{};
  Melee melee;
  Laser laser;
  ZOMBS_FIELDS(owner, kind, melee, laser)

  void handle(const StartWeapon& start, const Context& context) {
    owner = start.owner;
    kind = start.kind;
    context.send(owner, WeaponReady{kind});
  }

  void handle(const UseWeapon& use, const Context& context) {
    switch (kind) {
      case WeaponKind::melee: return melee.swing(owner, use, context);
      case WeaponKind::laser: return laser.fire(owner, use, context);
      case WeaponKind::hook:
        return context.refuse("the hook is not fired: it has its own controls");
    }
  }

  void handle(const LandBlow& /*timer*/, const Context& context) const {
    Melee::land_blow(owner, context);
  }

  void handle(const Chill& /*command*/, const Context& context) { laser.chill(context); }

  void handle(const Tick& /*tick*/, const Context& context) { laser.tick(owner, context); }
};

}  // namespace zombs
