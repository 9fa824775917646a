// How zombies climb each other, and fall off again. docs/developers/crowd.md explains the rules.

#include <algorithm>
#include <cstdint>
#include <optional>
#include <utility>

#include "actors/game/zombie/zombie.hpp"
#include "levels/physics/crowd.hpp"
#include "levels/physics/queries.hpp"

namespace zombs::game::zombie {
namespace {

/// How far a body must rise to get on top of what it has run into, if that is within `reach`.
std::optional<float> ledge_height(const levels::Motion& motion, Vec3 way, float reach,
                                  const levels::Space& space, const BodyRules& body) {
  constexpr int tries = 5;
  const int vertical = levels::dimension_of(motion.up);
  const auto upwards = static_cast<float>(levels::sign_of(motion.up));
  const levels::Box bounds = motion.bounds(body);
  const float headroom = space.free_distance(bounds, vertical, reach * upwards) * upwards;
  const Vec3 step =
      levels::unit_or(levels::flattened(way, motion.up), motion.forward) * body.radius;
  if (space.fits(bounds.moved(step))) return std::nullopt;
  for (int i = 1; i <= tries; ++i) {
    const float height = headroom * static_cast<float>(i) / tries;
    const levels::Box over = bounds.moved(levels::direction_of(motion.up) * height + step);
    if (space.fits(over))
      return height + space.free_distance(over, vertical, -height * upwards) * upwards;
  }
  return std::nullopt;
}

/// How far a character's middle is above that of an upright body.
float height_of(const Character& character, const levels::Motion& motion, const BodyRules& body) {
  return glm::dot(
      levels::centre_of(character, body) - levels::centre_at(motion.position, motion.up, body),
      levels::direction_of(motion.up));
}

/// Without this a pile that follows its prey would lean out over nothing.
bool is_balanced(const levels::CrowdContact& contact, const BodyRules& body) {
  constexpr float most_overhang = 1.3F;  // In radii, from the middle of its carriers.
  const auto carriers = static_cast<float>(contact.carriers);
  return carriers > 1 &&
         glm::length(contact.to_carriers) < most_overhang * body.crowd_radius * carriers;
}

}  // namespace

bool Zombie::can_climb_others(const bus::Context& context) const {
  return brain.gait(context) == Gait::walk && brain.posture(context) == Posture::upright &&
         has_an_arm(injuries.wounds) && context.rules().piles.climb_speed > 0;
}

/// How much higher it may climb where it is. Only the cone under its prey lifts anybody, or a crowd
/// would hoist itself without end.
float Zombie::room_to_climb(const bus::Context& context) const {
  const PileRules& rules = context.rules().piles;
  const Character* prey = brain.living_prey(context.world());
  const float height = prey != nullptr ? height_of(*prey, motion, context.rules().body) : 0;
  if (height <= 0) return 0;
  const Vec3 to_axis = brain.gathering_place(*prey, motion, context) - motion.position;
  const float beyond_top = glm::length(levels::flattened(to_axis, motion.up)) - rules.top_radius;
  return height - rules.slope * std::max(beyond_top, 0.0F);
}

/// It needs somebody behind it to push it up. So each layer keeps a rim, and a tall pile needs a
/// wide foot.
void Zombie::try_to_climb(const levels::CrowdContact& contact, const bus::Context& context) {
  const Rules& rules = context.rules();
  if (!crowding.is_held_up || activity != Activity::reaching || contact.is_laden ||
      !motion.on_ground || !can_climb_others(context)) {
    return;
  }
  const Character* prey = brain.living_prey(context.world());
  if (prey == nullptr || prey->activity == Activity::jumping || prey->activity == Activity::falling)
    return;
  const Vec3 way = prey->position - motion.position;
  const bool is_boosted = contact.is_backed && !contact.is_beside_climber &&
                          room_to_climb(context) >= rules.body.pile_layer / 2;
  const bool is_under_prey = height_of(*prey, motion, rules.body) > 0;
  if (!is_boosted && !(crowding.is_on_pile() && is_under_prey)) return;
  // If all set off at once, nobody would be left to stand on.
  const Ticks waited = crowding.stands_until != 0 ? std::max(rules.zombies.stand_ticks, 1) : 1;
  if (static_cast<Ticks>(context.random().below(rules.piles.wait_ticks + 1)) >= waited) return;
  // A handful is no horde, and makes no pile.
  const RouteField* field = brain.field(motion, context);
  if (field != nullptr && field->hunters < rules.paths.least_crowd) return;

  const std::optional<float> ledge =
      ledge_height(motion, way, rules.piles.ledge_reach, context.space(), rules.body);
  if (ledge && *ledge > 0) {
    constexpr float clearance_metres = 0.15F;
    crowding.footing = Footing::hauling;
    crowding.climb_left = *ledge + clearance_metres;
  } else if (is_boosted) {
    crowding.footing = Footing::climbing;
    crowding.climb_left = contact.step_up > 0 ? contact.step_up : rules.body.pile_layer;
  }
}

/// It keeps to its carriers' shoulders. If its prey is gone or below it, it slips into a gap or
/// slides down the outside, so the pile slumps from the top. To sink anywhere would crush the rest.
void Zombie::ride(levels::MoveIntent& intent, const levels::CrowdContact& contact,
                  const bus::Context& context) const {
  constexpr std::uint32_t most_carriers_round_gap = 3;
  const Rules& rules = context.rules();
  const float drop = rules.piles.slump_speed * tick_seconds;
  const bool steps_up = contact.floor > levels::Space::tolerance && room_to_climb(context) > 0;
  const bool steps_down = contact.floor < -levels::Space::tolerance;
  intent.rise = std::clamp(contact.floor, steps_down ? -drop : 0,
                           steps_up ? rules.piles.climb_speed * tick_seconds : 0);
  const float slip = std::min(*intent.rise, -drop / 2);
  if (!is_balanced(contact, rules.body)) intent.rise = slip;
  if (contact.is_laden || is_busy(context)) return;
  const Character* prey = brain.living_prey(context.world());
  if (prey != nullptr && height_of(*prey, motion, rules.body) > -rules.body.pile_layer / 4) return;

  const bool is_held_up = prey != nullptr && crowding.is_held_up;
  const bool is_half_in = contact.floor > rules.body.pile_layer / 5;
  if ((!is_held_up || is_half_in) && contact.carriers <= most_carriers_round_gap) {
    intent.rise = slip;
  } else if (!contact.is_backed && (is_held_up || intent.velocity == Vec3(0))) {
    intent.velocity = Vec3(0);
    intent.drift = -motion.forward * rules.piles.slump_speed;
  }
}

/// Decides how the others hold it up in this tick.
void Zombie::keep_footing(levels::MoveIntent& intent, const levels::CrowdContact& contact,
                          const bus::Context& context) {
  const PileRules& rules = context.rules().piles;
  if (contact.is_laden) intent.velocity *= rules.laden_factor;
  if (!crowding.is_rising()) try_to_climb(contact, context);
  if (crowding.is_rising()) {
    const Character* prey = brain.living_prey(context.world());
    const bool hauls = crowding.footing == Footing::hauling;
    if (prey != nullptr && crowding.climb_left > 0 && !is_busy(context) &&
        (hauls || contact.is_touched() || contact.carriers > 0)) {
      intent.rise = std::min(rules.climb_speed * tick_seconds, crowding.climb_left);
      crowding.climb_left -= *intent.rise;
      const Vec3 way = levels::flattened(prey->position - motion.position, motion.up);
      if (hauls) intent.drift = levels::unit_or(way, motion.forward) * rules.climb_speed;
      return;
    }
    crowding.footing = Footing::carried;
  }
  if (contact.carriers > 0) {
    crowding.footing = Footing::carried;
    ride(intent, contact, context);
  } else if (crowding.is_on_pile() && contact.is_touched()) {
    const Vec3 up = levels::direction_of(motion.up);
    motion.velocity -= up * std::min(glm::dot(motion.velocity, up) + rules.slump_speed, 0.0F);
  }
}

/// Losses add up. So a pile stands through one death, but a breach runs through all of it. The
/// snapshot has had time to lose the support, and all others that went with it.
void Zombie::handle(const Topple& loss, const bus::Context& context) {
  constexpr Ticks recovery_ticks = ticks_per_second / 4;  // From each loss.
  if (!crowding.is_on_pile()) return;
  crowding.steady_at = std::max(crowding.steady_at, context.tick()) + recovery_ticks;
  const auto earlier_losses =
      static_cast<std::uint32_t>((crowding.steady_at - context.tick() - 1) / recovery_ticks);
  const std::uint32_t carriers = feel_crowd(context).carriers;
  if (carriers == 0 || carriers < earlier_losses * context.rules().piles.least_carriers)
    fall_off_pile(loss.by, loss.with, context);
}

/// It faces the pile's axis, so it falls backwards.
void Zombie::fall_off_pile(CharacterId by, std::optional<WeaponKind> with,
                           const bus::Context& context) {
  const float angle = context.random().between(-levels::pi / 4, levels::pi / 4);
  const float speed = context.rules().piles.topple_speed * context.random().between(0.5F, 1.5F);
  knock_down(levels::turned(-motion.forward, motion.up, angle) * speed, by, with, context);
}

/// It leaves the crowd, and passes on the blame to those that stood or leant on it.
void Zombie::drop_riders(CharacterId by, std::optional<WeaponKind> with,
                         const bus::Context& context) {
  const bool was_on_pile = std::exchange(crowding, {}).is_on_pile();
  // Its kind's posture counts, because the hit that kills it may have just taken a leg.
  if (is_off_its_feet() || own_rules(context).posture == Posture::prone) return;
  const Rules& rules = context.rules();
  for (const ZombieId other : levels::supported_by(CharacterId::from(context.self()), motion,
                                                   was_on_pile, context.world(), rules.body))
    context.send_after(rules.piles.topple_ticks, other, Topple{by, with});
}

}  // namespace zombs::game::zombie
