#include "actors/game/weapon/weapon.hpp"

#include <utility>
#include <variant>

#include "levels/physics/queries.hpp"

namespace zombs::game::weapon {
namespace {

/// Rules can make a weapon fire in every tick, and its projectiles last for hours.
template <class Projectile>
void drop_oldest(std::vector<Projectile>& projectiles) {
  constexpr std::ptrdiff_t most_in_flight = 512;
  if (std::ssize(projectiles) > most_in_flight)
    projectiles.erase(projectiles.begin(), projectiles.end() - most_in_flight);
}

SurfacePoint mark_of(const BombAim& aim, const WeaponRules& weapon, const bus::Context& context) {
  if (const auto* gravity = weapon.as<GravityRules>()) return gravity_mark(aim, *gravity, context);
  const auto& bomb = context.rules().behaviour_of<BombRules>(weapon.kind);
  return {aim.swung_to(bomb.range, bomb.swing_ticks, context), aim.pose.up};
}

}  // namespace

void Weapon::handle(const StartWeapon& start, const bus::Context& context) {
  owner = start.owner;
  kind = start.kind;
  context.send(owner, WeaponReady{kind});
}

void Weapon::handle(const UseWeapon& use, const bus::Context& context) {
  const WeaponRules& rules = context.rules().of(kind);
  tier = use.tier;
  // Clients see a bomb fly where the server has it, so it needs no lag compensation.
  lag = rules.is_thrown_on_release() ? 0 : use.lag;
  if (rules.is<HookRules>()) {
    if (std::exchange(meter.refused_press, context.handled().cause) == context.handled().cause)
      return;
    return context.refuse("the hook is not fired: it has its own controls");
  }
  if (!meter.allows_use(wielded(context), context) || context.tick() < ready_at) return;
  wakefulness.wake(context);
  if (!rules.is_thrown_on_release()) return discharge(use, context);
  aim = BombAim{use, aim ? aim->since : context.tick(), context.tick(), context.cause()};
  report(context);
}

void Weapon::handle(const ReleaseWeapon& /*release*/, const bus::Context& context) {
  if (!aim) return;
  const BombAim last = *aim;
  discharge(last.pose, context.because(last.cause));
}

void Weapon::handle(const Chill& /*command*/, const bus::Context& context) {
  meter.heat = 0;
  meter.chilled_until =
      context.tick() + context.rules().behaviour_of<BoltRules>(kind).coolant_ticks;
  wakefulness.wake(context);
}

void Weapon::handle(const Dismiss& /*command*/, const bus::Context& context) const {
  for (const GravityBomb& bomb : gravity_bombs) bomb.cut_short(wielded(context), context);
  context.despawn();
}

void Weapon::handle(const Tick& /*tick*/, const bus::Context& context) {
  const WieldedWeapon weapon = wielded(context);
  for (FlyingBolt& bolt : std::exchange(bolts, {})) {
    if (bolt.fly(weapon, context)) bolts.push_back(std::move(bolt));
  }
  for (Missile& missile : std::exchange(missiles, {})) {
    if (missile.fly(weapon, context)) missiles.push_back(missile);
  }
  for (GravityBomb& bomb : std::exchange(gravity_bombs, {})) {
    if (bomb.fly(weapon, context)) gravity_bombs.push_back(std::move(bomb));
  }
  // Its owner has died, or has taken another weapon in hand.
  if (aim && aim->held_at + 1 < context.tick()) aim.reset();
  if (works_until == context.tick()) context.emit(EffectEnded{owner, kind});
  const bool was_warm = meter.heat > 0;
  meter.drain(weapon, context);
  const bool is_working = context.tick() < works_until;
  const bool has_any_out = !bolts.empty() || !missiles.empty() || !gravity_bombs.empty();
  if (meter.heat == 0 && !has_any_out && !aim && !is_working) wakefulness.sleep(context);
  if (!aim && (was_warm || !is_working)) report(context);
}

void Weapon::discharge(const UseWeapon& use, const bus::Context& context) {
  const WieldedWeapon weapon = wielded(context);
  context.emit(WeaponUsed{owner, kind, use.eyes, use.direction});
  if (weapon.stats.ammunition) context.send(owner, SpendAmmunition{kind});
  std::visit([&](const auto& behaviour) { this->act(behaviour, use, context); },
             context.rules().of(kind).behaviour);
  drop_oldest(bolts);
  drop_oldest(missiles);
  meter.fill(weapon, context);
  report(context);
}

void Weapon::act(const BoltRules& gun, const UseWeapon& use, const bus::Context& context) {
  const WieldedWeapon weapon = wielded(context);
  ready_at = context.tick() + gun.interval_ticks;
  context.emit(NoiseMade{use.eyes, weapon.noise_or(context.rules().noise.laser, context)});
  for (const Bolt& each : levels::bolts_of_shot({use.eyes, use.direction}, gun, context.tick())) {
    FlyingBolt bolt{each, context.tick() + gun.bolt_life_ticks, context.cause(), use.lag};
    if (bolt.fly(weapon, context)) bolts.push_back(std::move(bolt));
  }
}

void Weapon::act(const SprayRules& puff, const UseWeapon& use, const bus::Context& context) {
  ready_at = context.tick() + puff.interval_ticks;
  spray(wielded(context), puff, use, context);
}

void Weapon::act(const BombRules& bomb, const UseWeapon& use, const bus::Context& context) {
  missiles.push_back(
      Missile::thrown(use, aim.value().swung_to(bomb.range, bomb.swing_ticks, context), context));
  aim.reset();
}

void Weapon::act(const GravityRules& bomb, const UseWeapon& /*use*/, const bus::Context& context) {
  constexpr std::size_t most_at_once = 8;  // Each looks at every character in every tick.
  if (gravity_bombs.size() >= most_at_once) {
    gravity_bombs.front().cut_short(wielded(context), context);
    gravity_bombs.erase(gravity_bombs.begin());
  }
  gravity_bombs.push_back(GravityBomb::thrown(aim.value(), bomb, context));
  aim.reset();
}

void Weapon::act(const LureRules& lure, const UseWeapon& use, const bus::Context& context) {
  missiles.push_back(
      Missile::thrown(use, ground_ahead(use, lure.range, context.rules().body), context));
}

/// A second dose would be wasted until the first has worn off.
void Weapon::act(const EffectRules& dose, const UseWeapon& /*use*/, const bus::Context& context) {
  ready_at = works_until = context.tick() + dose.lasts_ticks;
  context.emit(EffectBegan{owner, kind, works_until});
  if (dose.effect == Effect::boost) context.send(owner, Boost{works_until, kind});
}

void Weapon::report(const bus::Context& context) const {
  WeaponChanged changed{owner, kind, meter.heat, meter.overheated, meter.chilled_until};
  for (const FlyingBolt& each : bolts) changed.bolts.push_back(each.bolt);
  for (const Missile& each : missiles) changed.bolts.push_back(each.bolt);
  for (const GravityBomb& each : gravity_bombs)
    each.well ? changed.wells.push_back(*each.well) : changed.bolts.push_back(each.bolt);
  if (aim) {
    const SurfacePoint mark = mark_of(*aim, context.rules().of(kind), context);
    changed.mark = mark.position;
    changed.mark_up = mark.up;
  }
  context.emit(std::move(changed));
}

}  // namespace zombs::game::weapon
