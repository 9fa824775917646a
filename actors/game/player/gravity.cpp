// What gravity does to a player, and what he does with it: an enemy's gravity bomb turns him, and
// his landing from a long fall knocks zombies down.

#include <utility>
#include <vector>

#include "actors/game/player/player.hpp"
#include "levels/physics/character_index.hpp"
#include "levels/physics/queries.hpp"

namespace zombs::game::player {

void Player::handle(const Pull& pull, const bus::Context& context) {
  if (pull.until <= context.tick()) {
    if (fall.pulled_until != 0) fall.pulled_until = context.tick();
    return;
  }
  if (is_out_of_harms_way(context)) return;
  const Axis own_up = fall.pulled_until != 0 ? fall.own_up : motion.up;
  if (pull.up != motion.up) hold.end({}, context);
  if (turn_gravity(pull.up, context)) fall = {context.cause(), pull.until, own_up};
}

/// Where he has no room to turn back, he does so as soon as he has.
void Player::end_pull_if_due(const bus::Context& context) {
  if (fall.pulled_until == 0 || context.tick() < fall.pulled_until) return;
  if (turn_gravity(fall.own_up, fall.cause != no_cause ? context.because(fall.cause) : context))
    fall.pulled_until = 0;
}

bool Player::turn_gravity(Axis up, const bus::Context& context) {
  if (up == motion.up) return true;
  const auto turned = levels::with_up(motion, up, context.space(), context.rules().body);
  if (!turned) return false;
  motion = *turned;
  report_gravity(context);
  return true;
}

void Player::land(float speed, const bus::Context& now) {
  now.emit(Landed{speed});
  const MessageId cause = fall.pulled_until != 0 ? fall.cause : std::exchange(fall.cause, no_cause);
  const bus::Context context = cause != no_cause ? now.because(cause) : now;
  const BodyRules& body = context.rules().body;
  const FallRules& falls = context.rules().falls;
  if (std::exchange(fall.is_dragged, false) ||
      FallRules::height_for(speed, body.gravity) < falls.slam_height)
    return;

  const levels::Sphere shock{levels::centre_at(motion.position, motion.up, body),
                             falls.slam_radius};
  std::vector<const Character*> caught =
      levels::characters_in(context.level().grid(), context.world(),
                            levels::Box::around(shock.centre, Vec3(shock.radius)), body);
  std::erase_if(caught, [&](const Character* other) {
    return !levels::overlap(levels::bounds_of(*other, body), shock);
  });
  const std::vector<levels::ThrownZombie> thrown =
      levels::thrown_by(shock, caught, falls.slam_push, falls.slam_lift, context.space(), body);
  if (!thrown.empty()) context.emit(Slammed{motion.position, motion.up, shock.radius});
  for (const auto& [zombie, push] : thrown)
    context.send(zombie, KnockDown{push, PlayerId::from(context.self())});
}

}  // namespace zombs::game::player
