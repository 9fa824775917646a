// How zombies climb each other, and fall off again. docs/developers/crowd.md explains the rules.

#include <algorithm>
#include <optional>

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
  const Vec3 step = glm::sign(way) * motion.bumped * body.radius;
  for (int i = 1; i <= tries && step != Vec3(0); ++i) {
    const float height = headroom * static_cast<float>(i) / tries;
    const levels::Box over = bounds.moved(levels::direction_of(motion.up) * height + step);
    if (space.fits(over))
      return height + space.free_distance(over, vertical, -height * upwards) * upwards;
  }
  return std::nullopt;
}

}  // namespace

/// How much higher it may climb where it is. Only the cone under its prey lifts anybody, or a crowd
/// would hoist itself without end.
float Zombie::room_to_climb(const bus::Context& context) const {
  const PileRules& rules = context.rules().piles;
  const Character* prey = brain.living_prey(context.world());
  if (prey == nullptr || prey->activity == Activity::jumping ||
      prey->activity == Activity::falling) {
    return 0;
  }
  const BodyRules& body = context.rules().body;
  const Vec3 way =
      levels::centre_of(*prey, body) - levels::centre_at(motion.position, motion.up, body);
  const float height = glm::dot(way, levels::direction_of(motion.up));
  if (height <= 0) return 0;
  const Vec3 to_axis = brain.gathering_place(*prey, motion, context) - motion.position;
  const float beyond_top = glm::length(levels::flattened(to_axis, motion.up)) - rules.top_radius;
  return height - rules.slope * std::max(beyond_top, 0.0F);
}

/// It needs somebody behind it to push it up. So each layer keeps a rim, and a tall pile needs a
/// wide foot.
void Zombie::try_to_climb(const levels::CrowdContact& contact, const bus::Context& context) {
  const Rules& rules = context.rules();
  const ZombieRules& own = own_rules(context);
  const bool may_climb = crowding.is_held_up && activity == Activity::reaching &&
                         !contact.is_laden && motion.on_ground && own.gait == Gait::walk &&
                         brain.posture(context) == Posture::upright &&
                         has_an_arm(injuries.wounds) && rules.piles.climb_speed > 0;
  const bool is_boosted = contact.is_backed && !contact.is_beside_climber;
  if (!may_climb || (!is_boosted && !crowding.is_on_pile()) ||
      room_to_climb(context) < rules.body.pile_layer / 2 ||
      context.random().below(rules.piles.wait_ticks + 1) != 0) {
    return;
  }
  const Vec3 way = brain.living_prey(context.world())->position - motion.position;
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

/// Decides how the others hold it up in this tick.
void Zombie::keep_footing(levels::MoveIntent& intent, const levels::CrowdContact& contact,
                          const bus::Context& context) {
  const PileRules& rules = context.rules().piles;
  if (contact.is_laden) intent.velocity *= rules.laden_factor;
  if (!crowding.is_rising()) try_to_climb(contact, context);
  const float step = rules.climb_speed * tick_seconds;
  if (crowding.is_rising()) {
    const Character* prey = brain.living_prey(context.world());
    const bool hauls = crowding.footing == Footing::hauling;
    if (prey != nullptr && crowding.climb_left > 0 && !is_busy(context) &&
        (hauls || contact.is_touched || contact.carriers > 0)) {
      intent.rise = std::min(step, crowding.climb_left);
      crowding.climb_left -= *intent.rise;
      const Vec3 way = levels::flattened(prey->position - motion.position, motion.up);
      if (hauls) intent.drift = levels::unit_or(way, motion.forward) * rules.climb_speed;
      return;
    }
    crowding.footing = Footing::carried;
  }
  if (contact.carriers > 0) {
    crowding.footing = Footing::carried;
    const bool steps_up = contact.floor > 0 && room_to_climb(context) > 0;
    intent.rise = std::clamp(contact.floor, -rules.slump_speed * tick_seconds, steps_up ? step : 0);
    // What is left of a step is rounding.
    if (std::abs(*intent.rise) < levels::Space::tolerance) intent.rise = 0.0F;
  } else if (crowding.is_on_pile() && contact.is_touched) {
    const Vec3 up = levels::direction_of(motion.up);
    motion.velocity -= up * std::min(glm::dot(motion.velocity, up) + rules.slump_speed, 0.0F);
  }
}

/// The snapshot has had time to lose the carrier, and all others that went with it.
void Zombie::handle(const Topple& loss, const bus::Context& context) {
  if (crowding.is_on_pile() && feel_crowd(context).carriers < context.rules().piles.least_carriers)
    fall_off_pile(loss.by, loss.with, context);
}

/// It faces the pile's axis, so it falls backwards.
void Zombie::fall_off_pile(CharacterId by, std::optional<WeaponKind> with,
                           const bus::Context& context) {
  const float angle = context.random().between(-levels::pi / 4, levels::pi / 4);
  const float speed = context.rules().piles.topple_speed * context.random().between(0.5F, 1.5F);
  knock_down(levels::turned(-motion.forward, motion.up, angle) * speed, by, with, context);
}

/// It leaves the crowd, and passes on the blame to those that it carried.
void Zombie::drop_riders(CharacterId by, std::optional<WeaponKind> with,
                         const bus::Context& context) {
  crowding = {};
  if (is_off_its_feet() || own_rules(context).posture == Posture::prone) return;
  const Rules& rules = context.rules();
  for (const ZombieId rider :
       levels::riders_of(CharacterId::from(context.self()), motion, context.world(), rules.body))
    context.send_after(rules.piles.topple_ticks, rider, Topple{by, with});
}

}  // namespace zombs::game::zombie
