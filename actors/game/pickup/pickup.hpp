#pragma once

#include "actors/bus/context.hpp"

namespace zombs::game::pickup {

struct Pickup {
  Item item{};
  Vec3 position{};
  std::string text;
  bool taken = false;
  ZOMBS_FIELDS(item, position, text, taken)

  void handle(const StartPickup& start, const bus::Context& context) {
    *this = {start.item, start.position, start.text};
    context.emit(PickupPlaced{item, position, start.up});
  }

  void handle(const TakePickup& /*command*/, const bus::Context& context) {
    const auto taker = PlayerId::from(context.handled().from);
    if (!taker) return context.refuse("only a player can take things");
    if (taken) return context.refuse("somebody else was first");
    taken = true;
    context.send(taker, ReceiveItem{item});
    context.emit(PickupTaken{item, position, taker, text});
    context.despawn();
  }

  static void handle(const Dismiss& /*command*/, const bus::Context& context) { context.despawn(); }
};

}  // namespace zombs::game::pickup
