#include "actors/game/zombie/zombie.hpp"

#include <algorithm>
#include <limits>

#include "levels/physics/queries.hpp"

namespace zombs::game::zombie {

void Zombie::handle(const StartZombie& start, const bus::Context& context) {
  brain.kind = start.kind;
  passive = start.passive;
  const ZombieRules& rules = own_rules(context);
  motion = levels::standing_at(start.position, start.forward, start.up, context.space(),
                               own_body(context));
  health = rules.health;
  pace = 1 + context.random().between(-rules.speed_spread, rules.speed_spread);
  brain.roams = start.roams;
  if (start.hunting) {
    brain.knows_until = start.roams ? context.tick() + context.rules().director.peak_ticks
                                    : std::numeric_limits<Ticks>::max();
  }
  context.emit(ZombieSpawned{start.kind, motion.up, health});
  context.emit(Moved{motion.position, motion.forward});
  if (!passive) wakefulness.wake(context);
}

void Zombie::handle(const Tick& /*tick*/, const bus::Context& context) {
  if (is_off_its_feet()) return fly(context);
  const ZombieRules& rules = own_rules(context);
  const Vec3 forward = motion.forward;
  const bool thinks =
      is_due_to_think(context) ||
      (brain.mind == Mind::idle && context.tick() < brain.knows_until && brain.heard_until == 0);
  levels::MoveIntent intent{.acceleration = rules.acceleration};
  const bool is_staged = !orders.is_empty() || context.world().staging.holds_zombies();
  const bool has_will = !is_staged && !is_dead() && !passive;
  if (has_will) {
    if (thinks) think(rules.think_ticks, context);
    if (activity == Activity::reaching && crowding.is_waiting(context.tick())) return;
    intent.velocity = act(context);
  } else if (is_staged && !is_dead()) [[unlikely]] {
    intent.velocity = carry_out_orders(context);
  }
  const Vec3 position = motion.position;
  // A pile that a scene holds stays up.
  if ((has_will || (crowding.is_on_pile() && orders.is_empty())) && !is_dead()) {
    move_in_crowd(intent, context);
  } else {
    crowding = {};
    levels::move(motion, intent, context.space(), own_body(context));
  }

  if (motion.position != position) {
    context.emit(Moved{motion.position, motion.forward});
  } else if (motion.forward != forward) {
    context.emit(Turned{motion.forward});
  } else if (thinks && motion.is_at_rest()) {
    doze(context);
  }
}

void Zombie::handle(const Stir& /*timer*/, const bus::Context& context) {
  stir_is_due = false;
  if (wakefulness.awake || is_dead() || passive) return;
  const bool is_free = !context.world().staging.holds_zombies();
  if (is_free) think(own_rules(context).doze_ticks, context);
  if (brain.mind != Mind::idle || (is_free && is_jostled(context)))
    return wakefulness.wake(context);
  // Each timer keeps the cause of the first, or a long sleep would be a long chain of causes.
  doze(context.because(context.handled().cause));
}

void Zombie::handle(const Damage& damage, const bus::Context& context) {
  if (is_dead()) return;
  if (damage.amount < 0) return context.refuse("damage cannot be negative");
  const ZombieRules& rules = own_rules(context);
  const float amount =
      dies_quietly(damage, context) ? std::max(damage.amount, health) : damage.amount;
  health = std::max(0.0F, health - amount);
  context.emit(Hurt{amount, health, damage.by, motion.position,
                    side_struck(damage.push, damage.by, context)});
  const bool is_maimed = lose_parts(damage, context);
  drop_orders(health == 0 ? "it died" : "it was hurt", context);
  if (health == 0) return die(damage, context);
  if (passive) return;
  // Light hits must not keep it flinching without a break.
  const bool shaken = !is_busy(context) && context.tick() >= activity_since + rules.flinch_ticks &&
                      !rules.is_heavy();
  if (shaken || is_maimed || activity == Activity::holding || damage.amount >= rules.flinch_damage)
    begin(Activity::flinching, context);
  if (damage.push != Vec3(0) && !is_off_its_feet()) motion.velocity = damage.push / rules.weight;
  if (const auto attacker = PlayerId::from(damage.by))
    brain.hunt(attacker, Stimulus::pain, context);
  wakefulness.wake(context);
}

void Zombie::handle(const Shove& shove, const bus::Context& context) {
  if (is_dead()) return;
  const ZombieRules& rules = own_rules(context);
  drop_orders("it was shoved", context);
  if (!is_off_its_feet()) motion.velocity = shove.push / rules.weight;
  slowed_until = context.tick() + shove.slow_ticks;
  context.emit(Slowed{slowed_until, side_struck(shove.push, shove.by, context)});
  wakefulness.wake(context);
  if (passive) return;
  const bool reels = activity == Activity::flinching && is_busy(context);
  if (activity == Activity::holding || (!reels && !rules.is_heavy()))
    begin(Activity::flinching, context);
  if (const auto attacker = PlayerId::from(shove.by)) brain.hunt(attacker, Stimulus::pain, context);
}

void Zombie::handle(const RouteFound& found, const bus::Context& context) {
  if (orders.is_walking()) return orders.take_route(found, context);
  if (!is_dead()) brain.take_route(found.points, context);
}

void Zombie::handle(const RouteEnded& /*ended*/, const bus::Context& context) {
  if (orders.is_walking()) return orders.renew_route(motion, context);
  if (!is_dead()) brain.ask_for_route(motion, context);
}

void Zombie::handle(const Rot& /*timer*/, const bus::Context& context) {
  context.despawn();
}

void Zombie::handle(const Dismiss& /*command*/, const bus::Context& context) {
  context.despawn();
}

bool Zombie::is_busy(const bus::Context& context) const {
  const ZombieRules& rules = own_rules(context);
  const Ticks lasted = context.tick() - activity_since;
  const bool attacks = activity == Activity::attacking || activity == Activity::lunging;
  return (attacks && lasted < rules.attack_ticks) || activity == Activity::holding ||
         activity == Activity::charging ||
         (activity == Activity::flinching && lasted < rules.flinch_ticks) ||
         (activity == Activity::screaming && lasted < rules.scream_ticks + rules.attack_ticks);
}

void Zombie::think(Ticks interval, const bus::Context& context) {
  const ZombieRules& rules = own_rules(context);
  brain.think(motion, context);
  if (static_cast<Ticks>(context.random().below(rules.groan_ticks)) < interval) {
    context.emit(Groaned{motion.position});
  }
}

void Zombie::doze(const bus::Context& context) {
  if (!orders.is_empty()) return;
  if (is_dead() || passive) return wakefulness.sleep(context);
  // Asleep on a pile, it would not notice the pile go.
  if (brain.mind != Mind::idle || activity != Activity::idle || crowding.is_on_pile()) return;
  wakefulness.sleep(context);
  if (std::exchange(stir_is_due, true)) return;
  context.send_after(own_rules(context).doze_ticks, ZombieId::from(context.self()), Stir{});
}

/// A passive zombie is a target to test weapons on, and takes what a blow is worth.
bool Zombie::dies_quietly(const Damage& blow, const bus::Context& context) const {
  return blow.unawares && !passive && own_rules(context).dies_quietly;
}

void Zombie::die(const Damage& blow, const bus::Context& context) {
  if (!is_off_its_feet()) motion.velocity = Vec3(0);
  context.emit(Died{blow.by, blow.with, motion.position, dies_quietly(blow, context)});
  begin(Activity::dead, context);
  if (own_rules(context).attack == ZombieAttack::burst) burst(blow.by, context);
  const bool was_on_pile = crowding.is_on_pile();
  drop_riders(blow.by, blow.with, context);
  if (was_on_pile) fall_off_pile(blow.by, blow.with, context);
  if (falls_off_walls(context) && !is_off_its_feet()) {
    climbing.turn(motion, levels::level_up, own_body(context), context);
    wakefulness.wake(context);
  }
  context.send_after(own_rules(context).corpse_ticks, ZombieId::from(context.self()), Rot{});
}

void Zombie::begin(Activity next, const bus::Context& context) {
  if (!is_off_its_feet() || next == Activity::dead) set_activity(next, context);
}

void Zombie::set_activity(Activity next, const bus::Context& context) {
  if (activity == Activity::holding) let_go(context);
  activity = next;
  activity_since = context.tick();
  context.emit(ActivityChanged{next});
}

}  // namespace zombs::game::zombie
