#pragma once

#include <vector>

#include "actors/bus/context.hpp"

namespace zombs::game::director {

/// Every player's side and score. Only the director spawns players, so entry `i` is `player/i+1`.
struct Tallies {
  struct Entry {
    Team team = Team::none;
    Tally tally;
    Ticks respawns_at = 0;   ///< When he comes back from his last death.
    float returns_with = 0;  ///< His health after the wait that follows a rejoin; else 0.
    Ticks alive_since = 0;   ///< When he last joined or respawned.
    bool has_left = false;   ///< His number is never used again.
    ZOMBS_FIELDS(team, tally, respawns_at, returns_with, alive_since, has_left)
  };

  std::vector<Entry> entries;
  TeamScores team_scores;
  ZOMBS_FIELDS(entries, team_scores)

  PlayerId enrol(Team team, const bus::Context& context) {
    entries.push_back({.team = team, .alive_since = context.tick()});
    return PlayerId(static_cast<std::uint32_t>(entries.size()));
  }

  bool knows(PlayerId player) const { return player && player.number() <= entries.size(); }
  const Entry& of(PlayerId player) const { return entries.at(player.number() - 1); }
  Entry& of(PlayerId player) { return entries.at(player.number() - 1); }

  void set(PlayerId player, Tally tally, const bus::Context& context) {
    of(player).tally = tally;
    context.emit(TallyChanged{player, tally});
  }

  void add(PlayerId player, Tally gain, const bus::Context& context) {
    const Tally& old = of(player).tally;
    set(player, {old.score + gain.score, old.kills + gain.kills, old.deaths + gain.deaths},
        context);
  }
};

}  // namespace zombs::game::director
