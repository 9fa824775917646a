#pragma once

#include "actors/bus/context.hpp"

namespace zombs {

struct Pickup {
  Item item{};
  Vec3 position{};
  bool taken = false;
  ZOMBS_FIELDS(item, position, taken)

  void handle(const StartPickup& start, const Context& context) {
    *this = {start.item, start.position};
    context.emit(PickupPlaced{item, position, start.up});
  }

  void handle(const TakePickup& /*command*/, const Context& context) {
    const auto taker = PlayerId::from(context.handled().from);
    if (!taker) return context.refuse("only a player can take things");
    if (taken) return context.refuse("somebody else was first");
    taken = true;
    context.send(taker, ReceiveItem{item});
    context.emit(PickupTaken{item, position, taker});
    context.despawn();
  }
};

}  // namespace zombs
