// How a zombie acts on what its brain wants.

#include "actors/game/zombie/zombie.hpp"
#include "levels/physics/queries.hpp"
#include "levels/physics/scenery.hpp"

namespace zombs::game::zombie {

/// Attacks what is within reach, or else returns the velocity that it wants.
Vec3 Zombie::pursue(const bus::Context& context) {
  const Character* target = brain.living_prey(context.world());
  battered = {};
  if (target != nullptr && begin_attack(*target, context)) return Vec3(0);
  if (target != nullptr && is_over(*target, context)) {
    climbing.turn(motion, target->up, own_body(context), context);
    begin(Activity::falling, context);
  }
  if (activity == Activity::falling && !motion.on_ground) return Vec3(0);

  const std::optional<Vec3> detour = follow_detour(context);
  const std::optional<Vec3> heading =
      detour ? levels::unit_or(*detour, motion.forward) : choose_heading(context);
  if (!heading) {
    const Activity next = brain.is_curious()  ? Activity::searching
                          : target != nullptr ? crowding.shown(Activity::reaching)
                                              : Activity::idle;
    if (activity != next) begin(next, context);
    return Vec3(0);
  }
  battered = barrier_in_the_way(*heading, context);
  const Activity next = battered
                            ? Activity::attacking
                            : crowding.shown(brain.hurries ? Activity::running : Activity::walking);
  if (activity != next || battered) begin(next, context);
  if (battered) return Vec3(0);

  const Vec3 sliding =
      detour ? *heading : levels::heading_towards(motion, motion.position + *heading);
  turn_towards(sliding, context);
  // It slows down to turn.
  const float willingness = (1 + glm::dot(motion.forward, sliding)) / 2;
  const float hindrance = context.tick() < slowed_until ? context.rules().zombies.slow_factor : 1;
  const float speed = brain.speed(context) * pace * willingness * hindrance;
  return detour ? levels::steer_exactly(motion, *detour, speed) : sliding * speed;
}

/// Nothing if it has arrived.
std::optional<Vec3> Zombie::choose_heading(const bus::Context& context) {
  const BodyRules body = own_body(context);
  if (const std::optional<Vec3> onwards = climbing.carry_on(motion, body, context)) return onwards;
  const std::optional<Waypoint> destination = brain.destination(motion, context);
  if (!destination) return std::nullopt;
  if (destination->up != motion.up)
    return climbing.heading_for(*destination, motion, body, context);

  const Vec3 way = levels::flattened(destination->position - motion.position, motion.up);
  if (glm::length(way) < body.radius / 2) return std::nullopt;
  return glm::normalize(way);
}

/// The closed door or the glass that it has run into, or nobody. A roaming zombie breaks neither.
BarrierId Zombie::barrier_in_the_way(Vec3 heading, const bus::Context& context) const {
  if (motion.bumped == Vec3(0) || brain.mind == Mind::roaming) return {};
  const auto door =
      levels::door_ahead(context.level(), context.world(),
                         levels::centre_at(motion.position, motion.up, own_body(context)), heading,
                         own_rules(context).attack_range);
  if (door) return context.world().doors[*door].id;
  const Vec3 eyes = levels::eyes_at(motion.position, motion.up, own_body(context));
  return levels::glass_along(context.level(), context.world(),
                             {eyes, eyes + heading * own_rules(context).attack_range});
}

/// Whether it clings above its prey's head, by the prey's own gravity, with a clear fall.
bool Zombie::is_over(const Character& target, const bus::Context& context) const {
  const float range = own_rules(context).drop_range;
  if (range == 0 || motion.up == target.up || !has_an_arm(injuries.wounds)) return false;
  const Vec3 centre = levels::centre_at(motion.position, motion.up, own_body(context));
  const Vec3 head = levels::head_of(target, context.rules().body).centre;
  const Vec3 up = levels::direction_of(target.up);
  if (glm::dot(centre - head, up) <= 0 ||
      glm::length(levels::flattened(centre - head, target.up)) > range ||
      !context.space().is_clear(centre, head)) {
    return false;
  }
  // Beside the furniture that he stands on, it would fall past him.
  const Vec3 past = levels::flattened(centre - target.position, target.up) + target.position -
                    up * context.rules().body.radius;
  return !levels::motion_of(target).on_ground || !context.space().is_clear(centre, past) ||
         glm::length(levels::flattened(centre - head, target.up)) <= context.rules().body.radius;
}

void Zombie::turn_towards(Vec3 direction, const bus::Context& context) {
  // It moves along the chord instead of the arc, which needs no trigonometry. To face something
  // behind it, it turns to the side first.
  const Vec3 left = glm::cross(levels::direction_of(motion.up), motion.forward);
  const Vec3 side = glm::dot(left, direction) >= 0 ? left : -left;
  const Vec3 aim = glm::dot(motion.forward, direction) < 0 ? side : direction;
  const float step = levels::radians(own_rules(context).turn_degrees_per_second) * tick_seconds;
  const Vec3 next = levels::approach(motion.forward, aim, step);
  motion.forward = next == aim ? aim : glm::normalize(next);
}

}  // namespace zombs::game::zombie
