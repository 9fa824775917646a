// A zombie that charges: it roars, runs straight through whoever is in its way, and is stunned by
// a wall.

#include <utility>

#include "actors/game/zombie/zombie.hpp"
#include "levels/physics/character_index.hpp"
#include "levels/physics/queries.hpp"

namespace zombs::game::zombie {

/// Returns whether it did. One that is blind also charges a noise, if a player is still there.
bool Zombie::begin_charge(const bus::Context& context) {
  const ZombieRules& rules = own_rules(context);
  if (context.tick() < has_breath_at || context.tick() < slowed_until || !motion.on_ground ||
      is_lame(injuries.wounds) || !is_due_to_think(context)) {
    return false;
  }
  const Character* target = brain.living_prey(context.world());
  if (rules.is_blind() && brain.mind == Mind::investigating &&
      context.tick() >= brain.lured_until) {
    target =
        levels::nearest_player_that(context.world(), motion.position, [&](const Character& player) {
          return player.velocity != Vec3(0) && player.activity != Activity::walking &&
                 glm::distance(player.position, brain.curiosity) <= rules.smell_range;
        });
  }
  if (target == nullptr) return false;
  const Vec3 way = way_to(*target, context);
  const float distance = glm::length(way);
  const levels::Space space = context.space();
  if (distance < rules.charge.nearest || glm::dot(way, motion.forward) <= 0 ||
      !can_reach(*target, rules.charge.farthest, context) ||
      space.free_fraction(motion.bounds(own_body(context)), way) < 1 ||
      !space.has_floor(motion.position, way, motion.up)) {
    return false;
  }
  attack.victim = VictimId::from(target->id);
  begin(Activity::charging, context);
  return true;
}

Vec3 Zombie::carry_on_charge(const bus::Context& context) {
  const ChargeRules& charge = own_rules(context).charge;
  const Ticks run = context.tick() - activity_since - charge.roar_ticks;
  // The rest counts from whatever ends the charge, a blow included.
  has_breath_at = context.tick() + charge.rest_ticks;
  if (run < 0) {
    if (const Character* victim = living_victim(context))
      turn_towards(levels::unit_or(way_to(*victim, context), motion.forward), context);
    return Vec3(0);
  }
  // It slides along a wall that it only grazes.
  if (run > 0 && glm::length(motion.forward * motion.bumped) > 0.5F) {
    const bus::Context roused = context.because(brain.roused_by);
    batter(barrier_in_the_way(motion.forward, context), roused);
    roused.emit(Stunned{motion.position});
    knock_down(-motion.forward * charge.push / 2.0F, {}, std::nullopt, roused);
    return Vec3(0);
  }
  const Vec3 braking = motion.forward * own_rules(context).strike_reach;
  if (run >= charge.run_ticks || !motion.on_ground ||
      (!context.space().has_floor(motion.position, braking, motion.up) &&
       context.space().free_fraction(motion.bounds(own_body(context)), braking) == 1)) {
    end_charge(context);
    return Vec3(0);
  }
  motion.velocity = motion.forward * charge.run_speed;
  run_down(context.because(brain.roused_by));
  return motion.velocity;
}

/// Throws those whom it is about to touch forwards and aside.
void Zombie::run_down(const bus::Context& context) {
  const Rules& rules = context.rules();
  const auto self = CharacterId::from(context.self());
  const levels::Box front =
      motion.bounds(own_body(context)).stretched(motion.forward * rules.body.radius);
  const Vec3 left = glm::cross(levels::direction_of(motion.up), motion.forward);
  const Vec3 centre = levels::centre_at(motion.position, motion.up, own_body(context));
  bool has_asked = false;
  for (const Character* other :
       levels::characters_in(context.level().grid(), context.world(), front, rules.body)) {
    const Vec3 way = way_to(*other, context);
    if (other->is_survivor() || glm::dot(way, motion.forward) <= 0 || other->id == self ||
        other->activity == Activity::tumbling || other->activity == Activity::downed ||
        !levels::is_exposed(*other, centre, context.space(), rules.body)) {
      continue;
    }
    if (other->is_player()) {
      // It waits for one answer at a time, so one who stands beside him is hit in the next tick.
      if (std::exchange(has_asked, true)) continue;
      ask_for_turn(other->id, 0, context);
    }
    const Vec3 aside = glm::dot(way, left) >= 0 ? left : -left;
    const Vec3 push = glm::normalize(motion.forward + aside * (other->is_player() ? 0.6F : 1.2F)) *
                      own_rules(context).charge.push;
    context.send(DamageableId::from(other->id), KnockDown{push, self});
  }
}

/// It stumbles, which is the moment to strike it.
void Zombie::end_charge(const bus::Context& context) {
  motion.velocity = levels::approach(Vec3(0), motion.velocity, own_rules(context).hunt_speed);
  begin(Activity::flinching, context);
}

}  // namespace zombs::game::zombie
