// What a zombie does while it has orders, or a scene holds it.

#include "actors/game/zombie/zombie.hpp"

namespace zombs::game::zombie {

void Zombie::handle(const PlaceCharacter& command, const bus::Context& context) {
  if (!orders.place(command, motion, own_body(context), context)) return;
  climbing = {};
  crowding = {};
  if (is_off_its_feet() && !is_dead()) set_activity(Activity::idle, context);
  flight = {};
  wakefulness.wake(context);
}

void Zombie::handle(const ReleaseCharacter& /*command*/, const bus::Context& context) {
  drop_orders("it was released", context);
}

void Zombie::drop_orders(std::string_view reason, const bus::Context& context) {
  if (orders.is_empty()) return;
  orders.drop_all(reason, context);
  if (activity != Activity::idle) begin(Activity::idle, context);
}

/// Returns the velocity that it wants. With no orders it stands.
Vec3 Zombie::carry_out_orders(const bus::Context& context) {
  const ZombieRules& rules = own_rules(context);
  const orders::Stride stride =
      orders.carry_out(motion, {own_body(context), rules.walk_speed, rules.hunt_speed}, context);
  if (activity != stride.activity) begin(stride.activity, context);
  return stride.velocity;
}

}  // namespace zombs::game::zombie
