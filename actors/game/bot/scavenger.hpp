#pragma once

#include "actors/game/bot/navigator.hpp"

namespace zombs::game::bot {

/// Which pickups a bot goes out of its way for: a medkit that it needs and, outside an arena,
/// whatever it sees lying near.
struct Scavenger {
  PickupId wanted;
  Ticks gives_up_at = 0;
  std::vector<PickupId> out_of_reach;
  ZOMBS_FIELDS(wanted, gives_up_at, out_of_reach)

  std::optional<Errand> choose(const OwnPlayer& self, bool is_hunted, const bus::Context& context);
  void give_up();
};

}  // namespace zombs::game::bot
