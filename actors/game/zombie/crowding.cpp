// How a zombie moves among others. docs/developers/crowd.md explains the rules.

#include <algorithm>
#include <optional>

#include "actors/game/zombie/zombie.hpp"
#include "levels/physics/crowd.hpp"

namespace zombs::game::zombie {
namespace {

/// It stops behind those in its way, and edges round them.
void give_way(levels::Motion& motion, levels::MoveIntent& intent,
              const levels::CrowdContact& contact, const SharedZombieRules& rules) {
  const float speed = glm::length(intent.velocity);
  const Vec3 left = glm::cross(levels::direction_of(motion.up), motion.forward);
  const float aside = std::clamp(contact.aside / (2 * rules.blocked_at), -1.0F, 1.0F);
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

/// How long it stands in place of taking a step, or nothing if it takes it. This is a crowd's
/// friction. Without it a jam would creep and tremble for ever, and every body in it would send
/// `Moved` in every tick.
std::optional<Ticks> ticks_to_stand(Vec3 step, const Crowding& crowding,
                                    const levels::CrowdContact& contact,
                                    const bus::Context& context) {
  // Friction would also keep a heap of fallen bodies from spreading.
  constexpr float crushing_overlap = 1.3F;
  constexpr float crushed_factor = 0.1F;
  const Rules& rules = context.rules();
  const float speed = glm::length(step) / tick_seconds;
  const float factor = contact.overlap > crushing_overlap ? crushed_factor : 1;
  if (speed < rules.zombies.still_speed * factor) return rules.zombies.stand_ticks;
  // A blow, a leap or a hard push turns it back at once.
  const bool is_gentle = speed < rules.body.crowd_push / 4;
  const Ticks left = crowding.stepped_at + rules.zombies.turn_back_ticks - context.tick();
  if (is_gentle && left > 0 && glm::dot(step, crowding.last_step) < 0) return left;
  return std::nullopt;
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
  const levels::CrowdContact contact = feel_crowd(context);
  const Vec3 wish = intent.velocity;
  keep_footing(intent, contact, context);
  if (contact.is_touched()) give_way(motion, intent, contact, context.rules().zombies);

  const Vec3 from = motion.position;
  levels::move(motion, intent, context.space(), own_body(context));
  if (motion.on_ground && !intent.rise) crowding.footing = Footing::ground;
  const Vec3 step = motion.position - from;
  const bool is_in_crowd = contact.is_touched() || crowding.is_held_up || crowding.is_on_pile();
  // A hunter that stops to strike, or has arrived, is as held up as it was.
  if (wish != Vec3(0) || brain.mind != Mind::hunting) {
    const float wanted = levels::length_squared(wish) * tick_seconds;
    note_progress(crowding, is_in_crowd && glm::dot(step, wish) < least_headway * wanted);
  }

  const bool has_landed = !intent.rise && step != levels::flattened(step, motion.up);
  const bool can_stand = is_in_crowd && motion.on_ground && !has_landed && !crowding.is_rising();
  const std::optional<Ticks> ticks =
      can_stand ? ticks_to_stand(step, crowding, contact, context) : std::nullopt;
  crowding.stands_until = ticks ? context.tick() + *ticks : 0;
  if (ticks) {
    motion.position = from;
  } else {
    crowding.last_step = step;
    crowding.stepped_at = context.tick();
  }
}

}  // namespace zombs::game::zombie
