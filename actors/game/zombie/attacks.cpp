// How a zombie attacks.

#include <utility>

#include "actors/game/zombie/zombie.hpp"
#include "levels/physics/queries.hpp"

namespace zombs::game::zombie {

/// Returns whether it did.
bool Zombie::begin_attack(const Character& target, const bus::Context& context) {
  const ZombieRules& rules = own_rules(context);
  if (rules.screams() && brain.sees_prey && context.tick() >= has_breath_at) {
    begin(Activity::screaming, context);
    return true;
  }
  if (!can_reach(target, rules.attack_range, context)) return false;
  begin(Activity::attacking, context);
  return true;
}

/// Returns the velocity that it wants.
Vec3 Zombie::act(const bus::Context& context) {
  if (activity == Activity::attacking) carry_on_attack(context);
  if (activity == Activity::screaming) carry_on_scream(context);
  // Its own attack may have killed it.
  if (is_dead()) return Vec3(0);
  return is_busy(context) ? lunge(context) : pursue(context);
}

/// In a frenzy it does not stop to wind up, so only a sprint gets away from it.
Vec3 Zombie::lunge(const bus::Context& context) const {
  const Character* target = brain.living_prey(context.world());
  const bool winds_up = activity == Activity::attacking && !battered &&
                        context.tick() < activity_since + own_rules(context).wind_up_ticks;
  if (!winds_up || target == nullptr || context.world().chapter.awareness != Awareness::frenzy ||
      context.tick() < slowed_until ||
      glm::distance(target->position, motion.position) < 2 * context.rules().body.radius) {
    return Vec3(0);
  }
  return motion.forward * (brain.speed(context) * pace);
}

void Zombie::carry_on_attack(const bus::Context& context) {
  const ZombieRules& rules = own_rules(context);
  const Ticks lasted = context.tick() - activity_since;
  if (battered) {
    if (lasted != rules.wind_up_ticks) return;
    if (const auto door = DoorId::from(battered)) context.send(door, BatterDoor{rules.door_blows});
    if (const auto pane = BreakableId::from(battered))
      context.send(pane, Break{CharacterId::from(context.self())});
    return;
  }
  const Character* target = brain.living_prey(context.world());
  if (target == nullptr || lasted > rules.wind_up_ticks) return;
  turn_towards(levels::unit_or(levels::flattened(target->position - motion.position, motion.up),
                               motion.forward),
               context);
  if (lasted != rules.wind_up_ticks) return;
  if (rules.attack == ZombieAttack::burst) {
    // The snapshot learns of lost health only from `Hurt`.
    const bus::Context roused = context.because(brain.roused_by);
    const float lost = std::exchange(health, 0.0F);
    roused.emit(Hurt{lost, health, {}, motion.position});
    die({lost}, roused);
  } else if (can_reach(*target, rules.strike_reach, context)) {
    context.because(brain.roused_by)
        .send(brain.prey, Damage{rules.damage, CharacterId::from(context.self())});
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

}  // namespace zombs::game::zombie
