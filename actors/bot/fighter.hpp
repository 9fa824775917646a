#pragma once

#include "actors/bot/hands.hpp"

namespace zombs {

/// How a bot fights. It minds only zombies that it has a line of sight to, takes a moment to react
/// to a new one, and does not aim perfectly.
struct Fighter {
  ZombieId foe;
  Ticks reacts_at = 0;
  Vec3 aim_error{};
  ZOMBS_FIELDS(foe, reacts_at, aim_error)

  /// Nothing if there is no fight.
  std::optional<Intent> fight(const Figure& self, const PlayerStatus& status, Hands& hands,
                              const Context& context);

private:
  void look_round(const Figure& self, const Context& context);
};

}  // namespace zombs
