#pragma once

#include <vector>

#include "actors/bus/context.hpp"

namespace zombs {

/// Every player's side and score. Only the director spawns players, so entry `i` is `player/i+1`.
struct Tallies {
  struct Entry {
    Team team = Team::none;
    Tally tally;
    ZOMBS_FIELDS(team, tally)
  };

  std::vector<Entry> entries;
  ZOMBS_FIELDS(entries)

  PlayerId enrol(Team team) {
    entries.push_back({team});
    return PlayerId(static_cast<std::uint32_t>(entries.size()));
  }

  bool knows(PlayerId player) const { return player && player.number() <= entries.size(); }
  const Entry& of(PlayerId player) const { return entries.at(player.number() - 1); }

  /// His number is never used again, and he counts for no side.
  void strike_off(PlayerId player) { entries.at(player.number() - 1) = {}; }

  void wipe(PlayerId player, const Context& context) {
    entries.at(player.number() - 1).tally = {};
    context.emit(TallyChanged{player, {}});
  }

  void add(PlayerId player, Tally gain, const Context& context) {
    Tally& tally = entries.at(player.number() - 1).tally;
    tally = {tally.score + gain.score, tally.kills + gain.kills, tally.deaths + gain.deaths};
    context.emit(TallyChanged{player, tally});
  }
};

}  // namespace zombs
