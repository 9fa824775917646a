#pragma once

#include <optional>
#include <vector>

#include "actors/game/director/contents.hpp"
#include "actors/game/director/footing.hpp"
#include "actors/game/director/objectives.hpp"
#include "actors/game/director/party_items.hpp"

namespace zombs {

struct Placing {
  PlayerId player;  ///< Nobody if he has left. His place and his keys then go to the others.
  Arrive as;
  ZOMBS_FIELDS(player, as)
};

/// All that it takes to set a floor going: as it begins, or as it was when an objective was met.
struct Checkpoint {
  std::uint32_t floor = 0;
  Contents contents;
  std::vector<Placing> players;
  std::uint32_t survivors_found = 0;
  std::optional<Objectives> objectives;  ///< None at the floor's beginning.
  PartyItems party;
  ZOMBS_FIELDS(floor, contents, players, survivors_found, objectives, party)

  /// The beginning of the floor after this one, with the players as the snapshot has them.
  static Checkpoint of_next_floor(const PartyItems& party, const Context& context);

  const Placing* placing_of(PlayerId player) const;
  /// Where the first of its players is, or else the floor's start.
  Footing place(const Context& context) const;

  void add(PlayerId player, const Footing& footing, const Belongings& belongings);
  void remove(PlayerId player);

  /// For each player in the snapshot, who must all have a placing: with what the party needs, and
  /// clear of each other, of survivors and of zombies.
  std::vector<Placing> arrivals(const Context& context) const;
};

/// Each player where he stands. One who is down, or in a pit, is beside an ally or at `fallback`.
std::vector<Placing> players_now(const Footing& fallback, const Context& context);

}  // namespace zombs
