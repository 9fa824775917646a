#pragma once

#include <optional>
#include <vector>

#include "actors/game/weapon/attacks.hpp"
#include "actors/game/weapon/gravity_bomb.hpp"
#include "actors/game/weapon/meter.hpp"
#include "actors/game/weapon/throwing.hpp"

namespace zombs::game::weapon {

/// One carried weapon, with its projectiles. It sleeps while it is cold and has nothing in flight
/// or in effect.
struct Weapon {
  PlayerId owner;
  WeaponKind kind{};
  std::int32_t tier = 1;
  Meter meter;
  Ticks ready_at = 0;
  Ticks works_until = 0;  ///< When its effect wears off.
  std::vector<FlyingBolt> bolts;
  std::vector<Missile> missiles;
  std::vector<GravityBomb> gravity_bombs;
  std::optional<BombAim> aim;
  bus::Wakefulness wakefulness;
  Ticks lag = 0;  ///< The lag that its last use was compensated for.
  ZOMBS_FIELDS(owner, kind, tier, meter, ready_at, works_until, bolts, missiles, gravity_bombs, aim,
               wakefulness, lag)

  void handle(const StartWeapon& start, const bus::Context& context);
  void handle(const UseWeapon& use, const bus::Context& context);
  void handle(const ReleaseWeapon& release, const bus::Context& context);
  void handle(const LandBlow& timer, const bus::Context& context) const;
  void handle(const Chill& command, const bus::Context& context);
  void handle(const Tick& tick, const bus::Context& context);
  void handle(const Dismiss& command, const bus::Context& context) const;

private:
  WieldedWeapon wielded(const bus::Context& context) const {
    return {owner, context.rules().tier_of(kind, tier), lag};
  }
  void discharge(const UseWeapon& use, const bus::Context& context);

  // What one use does, for each behaviour.
  void act(const SwingRules& swing, const UseWeapon& use, const bus::Context& context) const;
  void act(const BoltRules& gun, const UseWeapon& use, const bus::Context& context);
  void act(const SprayRules& puff, const UseWeapon& use, const bus::Context& context);
  void act(const BombRules& bomb, const UseWeapon& use, const bus::Context& context);
  void act(const GravityRules& bomb, const UseWeapon& use, const bus::Context& context);
  void act(const LureRules& lure, const UseWeapon& use, const bus::Context& context);
  void act(const EffectRules& dose, const UseWeapon& use, const bus::Context& context);
  static void act(const HookRules& /*hook*/, const UseWeapon& /*use*/,
                  const bus::Context& /*context*/) {}

  void report(const bus::Context& context) const;
};

}  // namespace zombs::game::weapon
