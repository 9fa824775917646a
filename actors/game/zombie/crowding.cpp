// How a zombie moves among others. docs/developers/crowd.md explains the rules.

#include <algorithm>

#include "actors/game/zombie/zombie.hpp"
#include "levels/physics/crowd.hpp"

namespace zombs::game::zombie {
namespace {

/// It stops behind those in its way, and edges round them.
void give_way(levels::Motion& motion, levels::MoveIntent& intent,
              const levels::CrowdContact& contact, const SharedZombieRules& rules) {
  const float speed = glm::length(intent.velocity);
  const Vec3 left = glm::cross(levels::direction_of(motion.up), motion.forward);
  const float aside = std::clamp(contact.aside / rules.blocked_at, -1.0F, 1.0F);
  intent.drift += contact.push + left * (aside * speed * rules.jostle);
  if (contact.ahead == 0) return;
  const float room = std::max(1 - contact.ahead / rules.blocked_at, 0.0F);
  intent.velocity *= room;
  // It has run into a body, which stops it faster than its legs could.
  const float excess = glm::dot(motion.velocity, motion.forward) - speed * room;
  if (excess > 0) motion.velocity -= motion.forward * excess;
}

void note_progress(Crowding& crowding, bool is_delayed) {
  constexpr int most_ticks = 20;
  const int ticks = std::clamp(crowding.delay_ticks + (is_delayed ? 1 : -1), 0, most_ticks);
  crowding.delay_ticks = static_cast<std::uint8_t>(ticks);
  if (ticks == 0 || ticks == most_ticks) crowding.is_held_up = ticks == most_ticks;
}

}  // namespace

levels::CrowdContact Zombie::feel_crowd(const bus::Context& context) const {
  return levels::crowd_contact(CharacterId::from(context.self()), motion, context.world(),
                               context.rules().body, brain.posture(context));
}

bool Zombie::is_jostled(const bus::Context& context) const {
  return glm::length(feel_crowd(context).push) > 2 * context.rules().zombies.still_speed;
}

void Zombie::move_in_crowd(levels::MoveIntent intent, const bus::Context& context) {
  constexpr float least_headway = 0.25F;  // Of the speed that it wants.
  const SharedZombieRules& rules = context.rules().zombies;
  const levels::CrowdContact contact = feel_crowd(context);
  const Vec3 wish = intent.velocity;
  keep_footing(intent, contact, context);
  if (contact.is_touched) give_way(motion, intent, contact, rules);

  const Vec3 from = motion.position;
  levels::move(motion, intent, context.space(), own_body(context));
  if (motion.on_ground && !intent.rise) crowding.footing = Footing::ground;
  const Vec3 velocity = (motion.position - from) / tick_seconds;
  // Friction. Without it a jam would creep for ever, and every body in it would say so each tick.
  if (contact.is_touched && velocity == levels::flattened(velocity, motion.up) &&
      levels::length_squared(velocity) < rules.still_speed * rules.still_speed) {
    motion.position = from;
  }
  if (wish == Vec3(0)) return;
  note_progress(crowding, glm::dot(velocity, wish) < least_headway * levels::length_squared(wish) &&
                              (contact.is_touched || crowding.is_held_up));
}

}  // namespace zombs::game::zombie
