// How a player is played from another machine.

#include <algorithm>
#include <utility>

#include "actors/game/player/player.hpp"

namespace zombs {

void Player::handle(const Steer& steer, const Context& context) {
  steered = steer.sequence;
  const Ticks now = context.world().tick;
  lag = steer.view_tick > 0
            ? std::clamp(now - steer.view_tick, 0, context.rules().company.rewind_ticks)
            : 0;
  if (!is_dead()) {
    if (steer.yaw != 0 || steer.pitch != 0) handle(Look{steer.yaw, steer.pitch}, context);
    if (steer.weapon) handle(SelectWeapon{*steer.weapon}, context);
  }
  for (std::size_t i = 0; i < names_of(Action{}).size(); ++i) {
    const auto action = static_cast<Action>(i);
    if (is_down(steer.buttons, action) == is_down(held, action)) continue;
    is_down(held, action) ? handle(Release{action}, context) : handle(Press{action}, context);
  }
}

void Player::acknowledge_steering(const Context& context) {
  if (steered == 0) return;
  context.emit(Steered{std::exchange(steered, 0), motion.position, motion.velocity, motion.forward,
                       motion.up, motion.on_ground, pitch, stamina.left, stamina.winded,
                       std::max(boosted_until - context.tick(), 0)});
}

}  // namespace zombs
