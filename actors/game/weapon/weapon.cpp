#include "actors/game/weapon/weapon.hpp"

#include <utility>

namespace zombs::game::weapon {

void Weapon::handle(const StartWeapon& start, const bus::Context& context) {
  owner = start.owner;
  kind = start.kind;
  context.send(owner, WeaponReady{kind});
}

void Weapon::handle(const UseWeapon& use, const bus::Context& context) {
  tier = use.tier;
  // Clients see a bomb fly where the server has it, so it needs no lag compensation.
  lag = kind == WeaponKind::bomb ? 0 : use.lag;
  if (kind == WeaponKind::hook) {
    if (std::exchange(meter.refused_press, context.handled().cause) == context.handled().cause)
      return;
    return context.refuse("the hook is not fired: it has its own controls");
  }
  if (!meter.allows_use(wielded(context), context) || context.tick() < ready_at) return;
  wakefulness.wake(context);
  if (kind != WeaponKind::bomb) return discharge(use, context);
  aim = BombAim{use, aim ? aim->since : context.tick(), context.tick(), context.cause()};
  report(context);
}

void Weapon::handle(const ReleaseWeapon& /*release*/, const bus::Context& context) {
  if (!aim) return;
  const BombAim last = *aim;
  aim.reset();
  const bus::Context press = context.because(last.cause);
  missiles.push_back(Missile::thrown(last.pose, last.mark(context), press));
  discharge(last.pose, press);
}

void Weapon::handle(const LandBlow& /*timer*/, const bus::Context& context) const {
  land_blow(wielded(context), context);
}

void Weapon::handle(const Chill& /*command*/, const bus::Context& context) {
  meter.heat = 0;
  meter.chilled_until = context.tick() + context.rules().laser.coolant_ticks;
  wakefulness.wake(context);
}

void Weapon::handle(const Tick& /*tick*/, const bus::Context& context) {
  const WieldedWeapon weapon = wielded(context);
  for (LaserBolt& bolt : std::exchange(bolts, {})) {
    if (bolt.fly(weapon, context)) bolts.push_back(bolt);
  }
  for (Missile& missile : std::exchange(missiles, {})) {
    if (missile.fly(weapon, context)) missiles.push_back(missile);
  }
  // Its owner has died, or has taken another weapon in hand.
  if (aim && aim->held_at + 1 < context.tick()) aim.reset();
  if (works_until == context.tick()) context.emit(EffectEnded{owner, kind});
  const bool was_warm = meter.heat > 0;
  meter.drain(weapon, context);
  const bool is_working = context.tick() < works_until;
  if (meter.heat == 0 && bolts.empty() && missiles.empty() && !aim && !is_working)
    wakefulness.sleep(context);
  if (!aim && (was_warm || !is_working)) report(context);
}

void Weapon::discharge(const UseWeapon& use, const bus::Context& context) {
  const Rules& rules = context.rules();
  const WieldedWeapon weapon = wielded(context);
  context.emit(WeaponUsed{owner, kind, use.eyes, use.direction});
  if (weapon.stats.ammunition) context.send(owner, SpendAmmunition{kind});
  switch (kind) {
    case WeaponKind::melee:
      context.send_after(rules.melee.wind_up_ticks, WeaponId::from(context.self()), LandBlow{});
      break;
    case WeaponKind::laser:
      ready_at = context.tick() + rules.laser.interval_ticks;
      if (LaserBolt bolt = LaserBolt::fired(use, context); bolt.fly(weapon, context))
        bolts.push_back(bolt);
      break;
    case WeaponKind::flamethrower:
    case WeaponKind::extinguisher: {
      const SprayRules& puff =
          kind == WeaponKind::flamethrower ? rules.flamethrower : rules.extinguisher;
      ready_at = context.tick() + puff.interval_ticks;
      spray(weapon, puff, use, context);
      break;
    }
    case WeaponKind::lure:
      missiles.push_back(
          Missile::thrown(use, ground_ahead(use, rules.lure.range, rules.body), context));
      break;
    case WeaponKind::adrenaline:
      take_effect(rules.adrenaline.lasts_ticks, context);
      context.send(owner, Boost{works_until});
      break;
    case WeaponKind::xray: take_effect(rules.xray.lasts_ticks, context); break;
    case WeaponKind::bomb:
    case WeaponKind::hook: break;
  }
  meter.fill(weapon, context);
  report(context);
}

/// A second dose would be wasted until the first has worn off.
void Weapon::take_effect(Ticks lasts, const bus::Context& context) {
  ready_at = works_until = context.tick() + lasts;
  context.emit(EffectBegan{owner, kind, works_until});
}

void Weapon::report(const bus::Context& context) const {
  WeaponChanged changed{owner, kind, meter.heat, meter.overheated, meter.chilled_until};
  for (const LaserBolt& each : bolts) changed.bolts.push_back(each.bolt);
  for (const Missile& each : missiles) changed.bolts.push_back(each.bolt);
  if (aim) changed.mark = aim->mark(context);
  context.emit(std::move(changed));
}

}  // namespace zombs::game::weapon
