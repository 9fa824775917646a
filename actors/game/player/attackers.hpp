#pragma once

#include <vector>

#include "messages/rules/bodies.hpp"
#include "messages/types/melee.hpp"

namespace zombs::game::player {

/// Gives zombies their turns to attack one player. A turn lapses when its wind-up is over, and only
/// the blows that land are counted, so those that miss or die hold up nobody for long.
struct Attackers {
  struct Turn {
    ZombieId of;
    float damage = 0;
    Ticks lands_at = 0;
    ZOMBS_FIELDS(of, damage, lands_at)
  };

  std::vector<Turn> turns;
  Ticks next_turn_at = 0;
  float harm = 0;  ///< What zombies had lately taken at `harmed_at`. It fades from then on.
  Ticks harmed_at = 0;
  ZOMBS_FIELDS(turns, next_turn_at, harm, harmed_at)

  /// Gives the zombie a turn if there is room, and returns whether it did.
  bool admit(ZombieId zombie, const AskToAttack& attack, Ticks now, const PlayerRules& rules);
  /// Call it after a wind-up was admitted. A few zombies attack one by one, so that he can answer
  /// each, and a crowd does not wait.
  void space_out(std::size_t hunters_near, Ticks now, const AttackerRules& rules);
  void note_blow(ZombieId by, float damage, Ticks now, const PlayerRules& rules);

private:
  float harm_at(Ticks tick, const PlayerRules& rules) const;
};

}  // namespace zombs::game::player
