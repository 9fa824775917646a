#include "actors/game/weapon/throwing.hpp"

#include <algorithm>
#include <cmath>

#include "levels/physics/queries.hpp"
#include "levels/physics/scenery.hpp"

namespace zombs::game::weapon {
namespace {

void explode(const WieldedWeapon& weapon, Vec3 position, Vec3 normal, const bus::Context& context) {
  const Rules& rules = context.rules();
  const auto& bomb = weapon.values<BombRules>(context);
  context.emit(Exploded{position, bomb.blast_radius, weapon.owner, weapon.stats.kind});
  const levels::Sphere blast{position + normal * rules.throwing.radius, bomb.blast_radius};
  context.emit(NoiseMade{blast.centre, weapon.noise_or(rules.noise.bomb, context)});
  for (const BreakableId pane : levels::glass_within(context.level(), context.world(), blast))
    context.send(pane, Break{weapon.owner});

  std::vector<const Character*> caught = weapon.foes_near(blast, context);
  const Character* thrower = levels::find_character(context.world(), weapon.owner);
  if (thrower != nullptr && levels::overlap(levels::bounds_of(*thrower, rules.body), blast))
    caught.push_back(thrower);
  for (const Character* character : caught) {
    if (!levels::is_exposed(*character, blast.centre, context.space(), rules.body)) continue;
    const levels::BlastHit hit = levels::blast_on(*character, blast, rules.body);
    weapon.hurt(character->id,
                bomb.damage * hit.force * (character == thrower ? bomb.own_damage : 1),
                hit.away * (bomb.push * hit.force), context,
                levels::spot_blasted(*character, blast.centre, rules.body));
  }

  if (bomb.push == 0) return;
  const std::vector<const Character*> corpses = levels::corpses_in(context.world(), blast);
  caught.insert(caught.end(), corpses.begin(), corpses.end());
  for (const auto& [zombie, push] : levels::thrown_by(
           blast, caught, bomb.push, rules.falls.blast_lift, context.space(), rules.body)) {
    context.send(zombie, KnockDown{push, weapon.owner, weapon.stats.kind});
  }
}

}  // namespace

Vec3 ground_ahead(const UseWeapon& pose, float range, const BodyRules& body) {
  return pose.eyes - levels::direction_of(pose.up) * body.eye_height + pose.forward * range;
}

Vec3 BombAim::swung_to(float range, Ticks swing_ticks, const bus::Context& context) const {
  const float phase = static_cast<float>((context.tick() - since) % swing_ticks) / swing_ticks;
  return ground_ahead(pose, range * (1 - std::abs(1 - 2 * phase)), context.rules().body);
}

Missile Missile::thrown(const UseWeapon& pose, Vec3 mark, const bus::Context& context) {
  return {{pose.eyes, glm::normalize(mark - pose.eyes)},
          pose.eyes,
          mark,
          pose.up,
          context.tick(),
          context.cause()};
}

bool Missile::fly(const WieldedWeapon& weapon, const bus::Context& now) {
  const bus::Context context = now.because(cause);
  if (bolt.direction == Vec3(0)) return beep(weapon, context);
  const Rules& rules = context.rules();
  const levels::Line line{bolt.position, place_at(context.tick(), rules.throwing)};
  bolt = {line.to, levels::unit_or(line.to - line.from, bolt.direction)};
  if (rules.of(weapon.stats.kind).is<LureRules>()) {
    if (const std::optional<levels::Contact> contact = context.space().trace(line)) {
      drop_from(line.at(contact->fraction), contact->normal, context);
    }
    return true;
  }
  const std::optional<levels::ShotHit> strike = levels::trace_shot(
      context.level(), context.world(), line, rules.throwing.radius, weapon.owner, rules.body);
  if (strike) explode(weapon, line.at(strike->contact.fraction), strike->contact.normal, context);
  return !strike;
}

Vec3 Missile::place_at(Ticks tick, const ThrowRules& rules) const {
  const float along = (tick - left_at) * tick_seconds * rules.speed / glm::distance(from, to);
  const float rise =
      4 * along * (1 - along) * rules.arc * glm::length(levels::flattened(to - from, up));
  return from + (to - from) * along + levels::direction_of(up) * rise;
}

/// Off a wall it falls straight down, and on the ground it stays.
void Missile::drop_from(Vec3 point, Vec3 normal, const bus::Context& context) {
  const Vec3 down = -levels::direction_of(up);
  const bool rests = glm::dot(normal, down) < 0;
  from = point + normal * context.rules().throwing.radius;
  to = from + down;
  bolt = {from, rests ? Vec3(0) : down};
  left_at = context.tick();
}

bool Missile::beep(const WieldedWeapon& weapon, const bus::Context& context) const {
  const auto& lure = weapon.values<LureRules>(context);
  const Ticks lain = context.tick() - left_at - 1;
  if (lain % lure.beep_ticks == 0)
    context.emit(
        NoiseMade{bolt.position, weapon.noise_or(context.rules().attraction.lure, context), true});
  return lain < lure.lasts_ticks;
}

}  // namespace zombs::game::weapon
