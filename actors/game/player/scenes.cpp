// What a player does in a scene, in which his controls are held and he takes orders.

#include <algorithm>

#include "actors/game/player/player.hpp"

namespace zombs::game::player {

void Player::handle(const Speak& command, const bus::Context& context) {
  context.send(the_director, command);
}

void Player::handle(const PlaceCharacter& command, const bus::Context& context) {
  if (refuses_as_dead(context) || !orders.place(command, motion, context.rules().body, context))
    return;
  fall = {};
  pitch = 0;
  report_view(context);
}

void Player::handle(const ReleaseCharacter& /*command*/, const bus::Context& context) {
  orders.drop_all("it was released", context);
}

void Player::handle(const RouteFound& found, const bus::Context& context) {
  orders.take_route(found, context);
}

void Player::handle(const RouteEnded& /*ended*/, const bus::Context& context) {
  orders.renew_route(motion, context);
}

/// Orders would take the controls away from a player who can be hurt, and perhaps for ever.
void Player::drop_orders_outside_scene(const bus::Context& context) {
  if (!orders.is_empty() && orders.queue.front().given_at < context.tick())
    orders.drop_all("a player takes orders only in a scene", context);
}

void Player::act_in_scene(const bus::Context& context) {
  constexpr float levelling_radians = 0.03F;
  const Rules& rules = context.rules();
  const levels::Motion before = motion;
  const float pitch_before = pitch;
  pitch -= std::clamp(pitch, -levelling_radians, levelling_radians);
  const PaceRules& pace = rules.player.pace;
  const orders::Stride stride =
      orders.carry_out(motion, {rules.body, pace.walk_speed, pace.run_speed}, context);
  levels::move(motion, {stride.velocity, pace.ground_acceleration}, context.space(), rules.body);
  if (motion.position != before.position) context.emit(Moved{motion.position, motion.forward});
  if (motion.forward != before.forward || pitch != pitch_before) report_view(context);
  become(motion.on_ground ? stride.activity : Activity::falling, context);
}

}  // namespace zombs::game::player
