#include "actors/game/player/attackers.hpp"

#include <algorithm>

namespace zombs::game::player {

bool Attackers::admit(ZombieId zombie, const AskToAttack& attack, Ticks now,
                      const PlayerRules& rules) {
  const AttackerRules& limit = rules.attackers;
  std::erase_if(turns, [&](const Turn& turn) { return turn.lands_at < now || turn.of == zombie; });
  // A bite or a charge has reached him already, and needs no room to wind up.
  const bool winds_up = attack.wind_up_ticks > 0;
  if (winds_up && (turns.size() >= limit.most_at_once || now < next_turn_at)) return false;

  const Ticks lands_at = now + attack.wind_up_ticks;
  float expected = harm_at(lands_at, rules);
  for (const Turn& turn : turns) expected += turn.damage;
  // A blow that is over the limit by itself has its turn when he has had a rest.
  if (expected > 0 && expected + attack.damage > limit.harm_at_once * rules.health) return false;
  turns.push_back({zombie, attack.damage, lands_at});
  return true;
}

void Attackers::space_out(std::size_t hunters_near, Ticks now, const AttackerRules& rules) {
  const float patience =
      hunters_near > rules.most_at_once
          ? static_cast<float>(rules.most_at_once) / static_cast<float>(hunters_near)
          : 1;
  next_turn_at = now + static_cast<Ticks>(static_cast<float>(rules.apart_ticks) * patience);
}

void Attackers::note_blow(ZombieId by, float damage, Ticks now, const PlayerRules& rules) {
  std::erase_if(turns, [&](const Turn& turn) { return turn.of == by; });
  harm = harm_at(now, rules) + damage;
  harmed_at = now;
}

float Attackers::harm_at(Ticks tick, const PlayerRules& rules) const {
  const float seconds = (static_cast<float>(tick) - static_cast<float>(harmed_at)) * tick_seconds;
  return std::max(0.0F, harm - seconds * rules.attackers.harm_per_second * rules.health);
}

}  // namespace zombs::game::player
