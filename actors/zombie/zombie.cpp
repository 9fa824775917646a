#include "actors/zombie/zombie.hpp"

#include <algorithm>

#include "levels/figure_index.hpp"
#include "levels/queries.hpp"

namespace zombs {

void Zombie::handle(const StartZombie& start, const Context& context) {
  brain.kind = start.kind;
  passive = start.passive;
  const ZombieRules& rules = own_rules(context);
  motion = standing_at(start.position, start.forward, start.up, context.space(), own_body(context));
  health = rules.health;
  pace = 1 + context.random().between(-rules.speed_spread, rules.speed_spread);
  brain.relentless = start.hunting;
  context.emit(ZombieSpawned{start.kind, motion.up, health});
  context.emit(Moved{motion.position, motion.forward});
  if (!passive) wakefulness.wake(context);
}

void Zombie::handle(const Tick& /*tick*/, const Context& context) {
  if (passive) return;
  const ZombieRules& rules = own_rules(context);
  const BodyRules body = own_body(context);
  const Vec3 forward = motion.forward;
  // A horde's thinking is spread evenly over the ticks.
  const bool thinks = (context.tick() + context.self().number()) % rules.think_ticks == 0 ||
                      (brain.relentless && brain.mind == Mind::idle);
  Stride stride{.acceleration = rules.acceleration};
  if (!is_dead()) {
    if (thinks) think(rules.think_ticks, context);
    if (activity == Activity::attacking) carry_on_attack(context);
    if (!is_busy(context)) stride.velocity = pursue(context);
    stride.drift = crowd_push(context.world(), FigureId::from(context.self()), motion.position,
                              motion.up, body);
  }
  const Vec3 position = motion.position;
  move(motion, stride, context.space(), body);

  if (motion.position != position) {
    context.emit(Moved{motion.position, motion.forward});
  } else if (motion.forward != forward) {
    context.emit(Turned{motion.forward});
  } else if (thinks && motion.is_at_rest()) {
    doze(context);
  }
}

void Zombie::handle(const Stir& /*timer*/, const Context& context) {
  stir_is_due = false;
  if (wakefulness.awake || is_dead() || passive) return;
  think(own_rules(context).doze_ticks, context);
  if (brain.mind != Mind::idle) return wakefulness.wake(context);
  // Each timer keeps the cause of the first, or a long sleep would be a long chain of causes.
  doze(context.because(context.handled().cause));
}

void Zombie::handle(const Damage& damage, const Context& context) {
  if (is_dead()) return;
  if (damage.amount < 0) return context.refuse("damage cannot be negative");
  const ZombieRules& rules = own_rules(context);
  health = std::max(0.0F, health - damage.amount);
  context.emit(Hurt{damage.amount, health, damage.by});
  if (health == 0) {
    motion.velocity = Vec3(0);
    context.emit(Died{damage.by});
    begin(Activity::dead, context);
    if (brain.kind == ZombieKind::crawler && !passive) {
      climbing.turn(motion, level_up, own_body(context), context);
      wakefulness.wake(context);
    }
    return context.send_after(rules.corpse_ticks, ZombieId::from(context.self()), Rot{});
  }
  if (passive) return;
  // Light hits must not pin it in one flinch after another.
  const bool shaken = !is_busy(context) && context.tick() >= activity_since + rules.flinch_ticks;
  if (shaken || damage.amount >= rules.flinch_damage) begin(Activity::flinching, context);
  if (damage.push != Vec3(0)) motion.velocity = damage.push;
  if (const auto attacker = PlayerId::from(damage.by)) brain.hunt(attacker, context);
  wakefulness.wake(context);
}

void Zombie::handle(const RouteFound& found, const Context& context) {
  if (!is_dead()) brain.take_route(found.points, context);
}

void Zombie::handle(const RouteEnded& /*ended*/, const Context& context) const {
  if (!is_dead()) brain.ask_for_route(motion, context);
}

void Zombie::handle(const Rot& /*timer*/, const Context& context) {
  context.despawn();
}

bool Zombie::is_busy(const Context& context) const {
  const Ticks lasted = context.tick() - activity_since;
  return (activity == Activity::attacking && lasted < own_rules(context).attack_ticks) ||
         (activity == Activity::flinching && lasted < own_rules(context).flinch_ticks);
}

void Zombie::think(Ticks interval, const Context& context) {
  const ZombieRules& rules = own_rules(context);
  brain.think(motion, context);
  if (static_cast<Ticks>(context.random().below(rules.groan_ticks)) < interval) {
    context.emit(Groaned{motion.position});
  }
}

void Zombie::doze(const Context& context) {
  if (is_dead()) return wakefulness.sleep(context);
  if (brain.mind != Mind::idle || activity != Activity::idle) return;
  wakefulness.sleep(context);
  if (std::exchange(stir_is_due, true)) return;
  context.send_after(own_rules(context).doze_ticks, ZombieId::from(context.self()), Stir{});
}

/// Attacks what is within reach, or else returns the velocity that it wants.
Vec3 Zombie::pursue(const Context& context) {
  const ZombieRules& rules = own_rules(context);
  const Figure* quarry = brain.living_prey(context.world());
  battered = {};
  if (quarry != nullptr && can_reach(*quarry, rules.attack_range, context)) {
    begin(Activity::attacking, context);
    return Vec3(0);
  }
  if (quarry != nullptr && is_over(*quarry, context)) {
    climbing.turn(motion, quarry->up, own_body(context), context);
    begin(Activity::falling, context);
  }
  if (activity == Activity::falling && !motion.on_ground) return Vec3(0);

  const std::optional<Vec3> heading = choose_heading(context);
  if (battered) return Vec3(0);
  const bool hunts = brain.mind == Mind::hunting;
  const Activity next = !heading ? Activity::idle : hunts ? Activity::running : Activity::walking;
  if (activity != next) begin(next, context);
  if (!heading) return Vec3(0);
  turn_towards(*heading, context);
  // It slows down to turn.
  const float willingness = (1 + glm::dot(motion.forward, *heading)) / 2;
  return *heading * ((hunts ? rules.hunt_speed : rules.walk_speed) * pace * willingness);
}

/// Nothing if it has arrived, or has set about a door.
std::optional<Vec3> Zombie::choose_heading(const Context& context) {
  const BodyRules body = own_body(context);
  if (const std::optional<Vec3> onwards = climbing.carry_on(motion, body, context)) return onwards;
  const std::optional<Waypoint> destination = brain.destination(motion, context);
  if (!destination) return std::nullopt;
  if (destination->up != motion.up)
    return climbing.heading_for(*destination, motion, body, context);

  const Vec3 way = flattened(destination->position - motion.position, motion.up);
  if (glm::length(way) < body.radius / 2) return std::nullopt;
  if (motion.bumped != Vec3(0)) {
    if (const auto door = door_ahead(context.level(), context.world(),
                                     centre_at(motion.position, motion.up, body),
                                     glm::normalize(way), own_rules(context).attack_range)) {
      battered = door_id(*door);
      begin(Activity::attacking, context);
      return std::nullopt;
    }
  }
  return heading_towards(motion, destination->position);
}

/// Whether it clings above its prey's head, by the prey's own gravity, with a clear fall.
bool Zombie::is_over(const Figure& quarry, const Context& context) const {
  const float range = own_rules(context).drop_range;
  if (range == 0 || motion.up == quarry.up) return false;
  const Vec3 centre = centre_at(motion.position, motion.up, own_body(context));
  const Vec3 head = head_of(quarry, context.rules().body).centre;
  return glm::dot(centre - head, direction_of(quarry.up)) > 0 &&
         glm::length(flattened(centre - head, quarry.up)) <= range &&
         context.space().is_clear(centre, head);
}

void Zombie::carry_on_attack(const Context& context) {
  const ZombieRules& rules = own_rules(context);
  const Ticks lasted = context.tick() - activity_since;
  if (battered) {
    if (lasted == rules.wind_up_ticks) context.send(battered, BatterDoor{});
    return;
  }
  const Figure* quarry = brain.living_prey(context.world());
  if (quarry == nullptr || lasted > rules.wind_up_ticks) return;
  turn_towards(unit_or(flattened(quarry->position - motion.position, motion.up), motion.forward),
               context);
  if (lasted == rules.wind_up_ticks && can_reach(*quarry, rules.strike_reach, context)) {
    context.send(quarry->id, Damage{rules.damage, FigureId::from(context.self())});
  }
}

bool Zombie::can_reach(const Figure& quarry, float range, const Context& context) const {
  const BodyRules& body = context.rules().body;
  const Vec3 way =
      centre_of(quarry, body) - centre_at(motion.position, motion.up, own_body(context));
  // Arms reach a good way up, so that a bed is no refuge.
  return length_squared(flattened(way, motion.up)) <= range * range &&
         std::abs(way[dimension_of(motion.up)]) <= body.height - body.radius &&
         context.space().is_clear(eyes_at(motion.position, motion.up, own_body(context)),
                                  head_of(quarry, body).centre);
}

void Zombie::turn_towards(Vec3 direction, const Context& context) {
  // A chord for an arc spares a horde its trigonometry. Behind its back it goes by way of its side.
  const Vec3 left = glm::cross(direction_of(motion.up), motion.forward);
  const Vec3 side = glm::dot(left, direction) >= 0 ? left : -left;
  const Vec3 aim = glm::dot(motion.forward, direction) < 0 ? side : direction;
  const float step = radians(own_rules(context).turn_degrees_per_second) * tick_seconds;
  const Vec3 next = approach(motion.forward, aim, step);
  motion.forward = next == aim ? aim : glm::normalize(next);
}

void Zombie::begin(Activity next, const Context& context) {
  activity = next;
  activity_since = context.tick();
  context.emit(ActivityChanged{next});
}

}  // namespace zombs
