#include "actors/weapon/laser.hpp"

#include <algorithm>

#include "levels/queries.hpp"

namespace zombs {
namespace {

/// Moves a bolt on by a tick, and says whether it is still flying.
bool fly(Laser::Flight& flight, PlayerId owner, const Context& now) {
  const Context context = now.because(flight.cause);
  const LaserRules& rules = context.rules().laser;
  Bolt& bolt = flight.bolt;
  const Line line{bolt.position,
                  bolt.position + bolt.direction * (rules.bolt_speed * tick_seconds)};
  const std::optional<Strike> strike = trace_shot(context.level(), context.world(), line,
                                                  rules.bolt_radius, owner, context.rules().body);
  if (!strike) {
    bolt.position = line.to;
    return context.tick() < flight.fades_at;
  }
  context.emit(Hit{WeaponKind::laser, line.at(strike->contact.fraction), strike->contact.normal,
                   strike->victim, strike->head});
  if (strike->victim) {
    context.send(strike->victim,
                 Damage{strike->head ? rules.head_damage : rules.body_damage, owner});
  }
  return false;
}

}  // namespace

void Laser::fire(PlayerId owner, const UseWeapon& use, const Context& context) {
  // A held trigger asks in every tick, and is told once.
  if (overheated &&
      std::exchange(refused_press, context.handled().cause) != context.handled().cause) {
    context.refuse("the laser is overheated");
  }
  if (overheated || context.tick() < ready_at) return;
  const LaserRules& rules = context.rules().laser;
  ready_at = context.tick() + rules.interval_ticks;
  context.emit(WeaponUsed{owner, WeaponKind::laser, use.eyes});
  context.emit(NoiseMade{use.eyes, context.rules().noise.laser});

  Flight flight{{use.eyes, unit_or(use.direction, Vec3(0))},
                context.tick() + rules.bolt_life_ticks,
                context.cause()};
  if (fly(flight, owner, context)) flights.push_back(flight);

  if (context.tick() >= chilled_until) heat = std::min(1.0F, heat + rules.use_weight);
  overheated = heat == 1;
  if (overheated) context.emit(Overheated{owner});
  wakefulness.wake(context);
  report(owner, context);
}

void Laser::chill(const Context& context) {
  heat = 0;
  chilled_until = context.tick() + context.rules().laser.coolant_ticks;
  wakefulness.wake(context);
}

void Laser::tick(PlayerId owner, const Context& context) {
  for (Flight& flight : std::exchange(flights, {})) {
    if (fly(flight, owner, context)) flights.push_back(flight);
  }
  heat = std::max(0.0F, heat - context.rules().laser.cooldown_weight * tick_seconds);
  if (heat == 0 && std::exchange(overheated, false)) context.emit(Cooled{owner});
  if (heat == 0 && flights.empty()) wakefulness.sleep(context);
  report(owner, context);
}

void Laser::report(PlayerId owner, const Context& context) const {
  WeaponChanged changed{owner, WeaponKind::laser, heat, overheated, chilled_until};
  for (const Flight& flight : flights) changed.bolts.push_back(flight.bolt);
  context.emit(std::move(changed));
}

}  // namespace zombs
