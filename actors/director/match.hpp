#pragma once

// The rules of a Hook match: kills score, the dead and the pickups come back, and a limit ends it.

#include "actors/director/tallies.hpp"

namespace zombs {

/// The team that is short of a player.
Team smaller_team(const Tallies& tallies);

/// Counts a death. Returns how the match has ended, if it has.
std::optional<GameEnded> score_death(Tallies& tallies, PlayerId victim, PlayerId killer,
                                     const Context& context);

/// One of the level's starts, by chance among those that are farthest from the player's enemies.
SpawnPlayer safe_start(PlayerId player, const std::vector<SpawnPlayer>& starts,
                       const Context& context);

}  // namespace zombs
