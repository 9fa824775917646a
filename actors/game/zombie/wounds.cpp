// What hits do to a zombie.

#include "actors/game/zombie/wounds.hpp"

#include <array>
#include <utility>

#include "actors/game/zombie/zombie.hpp"
#include "levels/physics/body_parts.hpp"
#include "levels/physics/queries.hpp"

namespace zombs::game::zombie {
namespace {

/// The direction in which a hit travels along the floor: that of its push, or else away from
/// whoever dealt it, or else backwards.
Vec3 course_of(Vec3 push, CharacterId by, const levels::Motion& victim,
               const bus::Context& context) {
  const Character* attacker = by ? levels::find_character(context.world(), by) : nullptr;
  const Vec3 away = attacker != nullptr ? victim.position - attacker->position : Vec3(0);
  return levels::unit_or(levels::flattened(push, victim.up),
                         levels::unit_or(levels::flattened(away, victim.up), -victim.forward));
}

}  // namespace

void Injuries::take(const Damage& hit, bool kills, Vec3 push, const ZombieRules& rules,
                    const bus::Context& context) {
  if (!hit.part) return;
  const float head = rules.wounds.head;
  if (*hit.part != BodyPart::head) {
    hurt_limb(hit, push, rules, context);
  } else if (kills && head > 0 && hit.amount >= head * rules.health) {
    sever(BodyPart::head, Side::left, push, context);
  }
  shatter(hit, kills, push, rules.wounds, context);
}

void Injuries::hurt_limb(const Damage& hit, Vec3 push, const ZombieRules& rules,
                         const bus::Context& context) {
  const BodyPart limb = *hit.part;
  const float share = rules.wounds.of(limb);
  if (share == 0 || lacks_both(wounds, limb)) return;
  float& damage = limb == BodyPart::arm ? arm_damage : leg_damage;
  const Side aimed = hit.side == Side::right ? Side::right : Side::left;
  // A hit where a limb used to be falls on the trunk.
  if (hit.side && !has(limb, aimed)) return;
  damage += hit.amount;
  if (damage < share * rules.health) return;
  damage = 0;
  sever(limb, has(limb, aimed) ? aimed : Side::right, push, context);
}

void Injuries::shatter(const Damage& hit, bool kills, Vec3 push, const WoundRules& rules,
                       const bus::Context& context) {
  constexpr std::array<std::pair<BodyPart, Side>, 5> parts{{{BodyPart::head, Side::left},
                                                            {BodyPart::arm, Side::left},
                                                            {BodyPart::arm, Side::right},
                                                            {BodyPart::leg, Side::left},
                                                            {BodyPart::leg, Side::right}}};
  if (rules.shatter_damage == 0 || hit.amount < rules.shatter_damage) return;
  float left = hit.amount;
  // Taking every second part from a random one visits each once, and mixes arms with legs.
  const std::uint32_t first = context.random().below(parts.size());
  for (std::size_t i = 0; i < parts.size() && left >= rules.shatter_damage; ++i) {
    const auto [part, side] = parts[(first + 2 * i) % parts.size()];
    if (!has(part, side) || rules.of(part) == 0 || (part == BodyPart::head && !kills)) continue;
    sever(part, side, push, context);
    left -= rules.shatter_damage;
  }
}

void Injuries::sever(BodyPart part, Side side, Vec3 push, const bus::Context& context) {
  wounds |= wound_of(part, side);
  context.emit(Severed{part, side, push});
}

Side Zombie::side_struck(Vec3 push, CharacterId by, const bus::Context& context) const {
  return levels::side_towards(-course_of(push, by, motion, context), motion.forward, motion.up);
}

bool Zombie::lose_parts(const Damage& hit, const bus::Context& context) {
  if (!hit.part) return false;
  const ZombieRules& rules = own_rules(context);
  const Wounds before = injuries.wounds;
  const Vec3 way = course_of(hit.push, hit.by, motion, context) + levels::direction_of(motion.up);
  injuries.take(hit, health == 0, hit.push + way * rules.wounds.toss_speed, rules, context);
  if (injuries.wounds == before) return false;
  if (health > 0) give_out(before, hit, context);
  brain.wounds = injuries.wounds;
  return true;
}

void Zombie::give_out(Wounds before, const Damage& hit, const bus::Context& context) {
  const bool is_lamed = is_lame(injuries.wounds) && !is_lame(before);
  if (is_lamed) pace *= own_rules(context).wounds.drag_factor;
  if (is_off_its_feet()) return;
  if (!has_an_arm(injuries.wounds) && falls_off_walls(context) && motion.up != levels::level_up) {
    tumble(Vec3(0), hit.by, hit.with, context);
  } else if (is_lamed && crowding.is_on_pile()) {
    fall_off_pile(hit.by, hit.with, context);
  } else if (is_lamed) {
    drop_riders(hit.by, hit.with, context);
  }
}

}  // namespace zombs::game::zombie
