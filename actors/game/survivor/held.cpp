// A follower whom a zombie has grabbed.

#include "actors/game/survivor/survivor.hpp"

namespace zombs::game::survivor {

void Survivor::handle(const AskToAttack& attack, const bus::Context& context) {
  const auto zombie = ZombieId::from(context.handled().from);
  if (!zombie) return context.refuse("only a zombie asks to attack");
  if (!can_be_grabbed(context) || context.tick() < next_lunge_at) return;
  // If the lunge misses, the others go on after the player for a while.
  next_lunge_at = context.tick() + attack.wind_up_ticks + context.rules().holds.immune_ticks;
  context.send(zombie, AttackAllowed{});
}

void Survivor::handle(const Grab& grab, const bus::Context& context) {
  if (!can_be_grabbed(context) || !hold.begin(grab, motion, context)) return;
  motion.velocity = Vec3(0);
  become(Activity::held, context);
}

bool Survivor::can_be_grabbed(const bus::Context& context) const {
  return plight == SurvivorState::following && orders.is_empty() &&
         hold.can_begin(context.rules().holds.survivor_immune_ticks, context);
}

/// A story may need her, so she gets free in the end without help.
bool Survivor::is_still_held(const bus::Context& context) {
  if (!orders.is_empty() || context.world().staging.is_in_scene()) hold.end({}, context);
  if (context.tick() >= hold.since + context.rules().holds.survivor_ticks)
    hold.end(CharacterId::from(context.self()), context);
  hold.check(motion, context);
  if (!hold) return false;
  const levels::Motion before = motion;
  levels::move(motion, {}, context.space(), context.rules().body);
  report_motion(before, context);
  return true;
}

}  // namespace zombs::game::survivor
