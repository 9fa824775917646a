#pragma once

// The rules of a Hook match: kills score, the dead and the pickups come back, and a limit ends it.

#include "actors/game/director/spawning.hpp"
#include "actors/game/director/tallies.hpp"

namespace zombs::game::director {

/// The team that is short of a player.
Team smaller_team(const Tallies& tallies);

/// Counts a death. Returns how the match has ended, if it has.
std::optional<GameEnded> score_death(Tallies& tallies, PlayerId victim, PlayerId killer,
                                     const bus::Context& context);

/// The starts that are a team's own. If it has none, those that are nobody's, or else places at
/// random that are well away from the enemy's first.
std::vector<SpawnPlayer> starts_of(Team team, std::vector<SpawnPlayer> starts,
                                   const bus::Context& context);

/// One of the starts, by chance among the free ones that are farthest from a team's enemies.
SpawnPlayer safe_start(Team team, const std::vector<SpawnPlayer>& starts,
                       const RecentSpawns& recent_spawns, const bus::Context& context);

}  // namespace zombs::game::director
