// How a zombie attacks. Its victim gives it a turn first, so that a crowd does not strike as one.

#include <utility>

#include "actors/game/zombie/zombie.hpp"
#include "levels/physics/queries.hpp"

namespace zombs::game::zombie {

/// Returns the velocity that it wants.
Vec3 Zombie::act(const bus::Context& context) {
  if (!is_busy(context)) [[likely]] {
    return own_rules(context).charges() && begin_charge(context) ? Vec3(0) : pursue(context);
  }
  switch (activity) {
    case Activity::attacking: return carry_on_attack(context);
    case Activity::lunging: return carry_on_lunge(context);
    case Activity::holding: return carry_on_hold(context);
    case Activity::charging: return carry_on_charge(context);
    case Activity::screaming: carry_on_scream(context); return Vec3(0);
    default: return Vec3(0);
  }
}

/// Returns whether it stays where it is, to attack or to wait for its turn.
bool Zombie::begin_attack(const Character& target, const bus::Context& context) {
  const ZombieRules& rules = own_rules(context);
  if (rules.screams() && brain.sees_prey && context.tick() >= has_breath_at) {
    begin(Activity::screaming, context);
    return true;
  }
  const bool may_ask = context.tick() >= attack.asks_at;
  if (!can_reach(target, rules.attack_range, context)) {
    if (may_ask && can_leap_at(target, context)) {
      ask_for_turn(target.id, rules.wind_up_ticks, context);
    } else if (may_ask && !context.world().survivors.empty()) {
      look_for_follower(context);
    }
    return false;
  }
  if (rules.attack == ZombieAttack::burst) {
    attack.victim = VictimId::from(target.id);
    begin(Activity::attacking, context);
  } else if (may_ask) {
    ask_for_turn(target.id, rules.wind_up_ticks, context);
  } else {
    turn_towards(levels::unit_or(way_to(target, context), motion.forward), context);
    if (activity != Activity::reaching) begin(Activity::reaching, context);
  }
  return true;
}

/// The answer comes in this tick, or not at all.
void Zombie::ask_for_turn(CharacterId victim, Ticks wind_up_ticks, const bus::Context& context) {
  const ZombieRules& rules = own_rules(context);
  attack.victim = VictimId::from(victim);
  attack.asks_at = context.tick() + rules.think_ticks;
  context.because(brain.roused_by).send(attack.victim, AskToAttack{rules.damage, wind_up_ticks});
}

void Zombie::handle(const AttackAllowed& /*answer*/, const bus::Context& context) {
  if (!attack.victim || context.handled().from != attack.victim)
    return context.refuse("it did not ask to attack");
  const Character* victim = living_victim(context);
  if (victim == nullptr || is_dead() || is_off_its_feet()) return;
  if (activity == Activity::holding || activity == Activity::charging) {
    attack.asks_at = context.tick() + own_rules(context).attack_ticks;
    return hurt_victim(context);
  }
  // It may have been struck since it asked.
  if (is_busy(context)) return;
  attack.asks_at = 0;
  battered = {};
  can_grab(*victim, context) ? begin_lunge(*victim, context) : begin(Activity::attacking, context);
}

const Character* Zombie::living_victim(const bus::Context& context) const {
  const Character* victim = levels::find_character(context.world(), attack.victim);
  return victim != nullptr && victim->is_alive() ? victim : nullptr;
}

Vec3 Zombie::carry_on_attack(const bus::Context& context) {
  const ZombieRules& rules = own_rules(context);
  const Ticks lasted = context.tick() - activity_since;
  if (battered) {
    if (lasted == rules.wind_up_ticks) batter(battered, context);
    return Vec3(0);
  }
  const Character* victim = living_victim(context);
  if (victim == nullptr || lasted > rules.wind_up_ticks) return Vec3(0);
  turn_towards(levels::unit_or(way_to(*victim, context), motion.forward), context);
  if (lasted < rules.wind_up_ticks) return press_on(*victim, context);
  if (rules.attack == ZombieAttack::burst) {
    // The snapshot learns of lost health only from `Hurt`.
    const bus::Context roused = context.because(brain.roused_by);
    const float lost = std::exchange(health, 0.0F);
    roused.emit(Hurt{lost, health, {}, motion.position});
    die({lost}, roused);
  } else if (can_reach(*victim, rules.strike_reach, context)) {
    hurt_victim(context);
  }
  return Vec3(0);
}

void Zombie::batter(BarrierId barrier, const bus::Context& context) const {
  if (const auto door = DoorId::from(barrier))
    context.send(door, BatterDoor{own_rules(context).door_blows});
  if (const auto pane = BreakableId::from(barrier))
    context.send(pane, Break{CharacterId::from(context.self())});
}

/// It follows its victim as it winds up, so that a step back is no defence. In a frenzy it does not
/// slow down at all, and only a sprint gets away from it.
Vec3 Zombie::press_on(const Character& victim, const bus::Context& context) const {
  const ZombieRules& rules = own_rules(context);
  const bool is_frenzied = context.world().chapter.awareness == Awareness::frenzy;
  if (context.tick() < slowed_until || glm::length(way_to(victim, context)) < rules.attack_range ||
      !context.space().has_floor(motion.position, motion.forward * context.rules().body.radius,
                                 motion.up)) {
    return Vec3(0);
  }
  return motion.forward * (brain.speed(context) * pace * (is_frenzied ? 1 : rules.wind_up_pace));
}

void Zombie::hurt_victim(const bus::Context& context) const {
  if (const auto player = PlayerId::from(attack.victim)) {
    context.because(brain.roused_by)
        .send(player, Damage{own_rules(context).damage, CharacterId::from(context.self())});
  }
}

void Zombie::carry_on_scream(const bus::Context& context) {
  const Rules& rules = context.rules();
  if (context.tick() - activity_since != own_rules(context).scream_ticks) return;
  has_breath_at = context.tick() + rules.zombies.scream_rest_ticks;
  context.emit(Screamed{motion.position});
  context.emit(NoiseMade{motion.position, rules.noise.scream});
}

bool Zombie::can_reach(const Character& target, float range, const bus::Context& context) const {
  const BodyRules& body = context.rules().body;
  const Vec3 way = levels::centre_of(target, body) -
                   levels::centre_at(motion.position, motion.up, own_body(context));
  // Its reach upwards is generous, so that a player on a bed is not safe.
  return levels::length_squared(levels::flattened(way, motion.up)) <= range * range &&
         std::abs(way[levels::dimension_of(motion.up)]) <= body.height - body.radius &&
         context.space().is_clear(levels::eyes_at(motion.position, motion.up, own_body(context)),
                                  levels::head_of(target, body).centre);
}

/// From its centre to the other's, along its own floor.
Vec3 Zombie::way_to(const Character& other, const bus::Context& context) const {
  return levels::flattened(levels::centre_of(other, context.rules().body) - motion.position,
                           motion.up);
}

}  // namespace zombs::game::zombie
