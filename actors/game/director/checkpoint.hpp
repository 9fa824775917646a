#pragma once

#include <optional>
#include <vector>

#include "actors/game/director/floor_contents.hpp"
#include "actors/game/director/meeting_places.hpp"
#include "actors/game/director/objectives.hpp"
#include "actors/game/director/party_items.hpp"

namespace zombs::game::director {

struct SavedPlayer {
  PlayerId player;  ///< Nobody if he has left. The others then get his place and keys.
  Arrive as;
  ZOMBS_FIELDS(player, as)
};

/// All that is needed to start a floor, either from its beginning or from when an objective was
/// met.
struct Checkpoint {
  std::uint32_t floor = 0;
  FloorContents contents;
  std::vector<SavedPlayer> players;
  std::uint32_t survivors_found = 0;
  std::optional<Objectives> objectives;  ///< None at the floor's beginning.
  PartyItems party;
  ZOMBS_FIELDS(floor, contents, players, survivors_found, objectives, party)

  /// The beginning of the floor after this one, with the players as the snapshot has them.
  static Checkpoint of_next_floor(const PartyItems& party, const bus::Context& context);

  const SavedPlayer* find_saved(PlayerId player) const;
  /// Where the first of its players is, or else the floor's start.
  GroundPose place(const bus::Context& context) const;

  void add(PlayerId player, const GroundPose& pose, const Belongings& belongings,
           const Rules& rules);
  void remove(PlayerId player);

  /// How each player in the snapshot arrives: with the keys and the hook that the party needs, and
  /// clear of other players, survivors and zombies. All of them must have been added.
  std::vector<SavedPlayer> arrivals(const bus::Context& context) const;
};

/// Saves each player where he stands. A player who is dead or in a pit is saved beside an ally, or
/// at `fallback`.
std::vector<SavedPlayer> players_now(const GroundPose& fallback, const bus::Context& context);

}  // namespace zombs::game::director
