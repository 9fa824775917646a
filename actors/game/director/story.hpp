#pragma once

#include <optional>

#include "actors/game/director/alarm.hpp"
#include "actors/game/director/arrivals.hpp"
#include "actors/game/director/checkpoint.hpp"
#include "actors/game/director/departed_players.hpp"
#include "actors/game/director/pacing.hpp"

namespace zombs::game::director {

/// Progress through a game's floors: objectives, checkpoints, and the end.
///
/// A new floor and a retry are the same two steps. In one tick the old floor's actors are dismissed
/// and the players moved, and in the next the floor is furnished. Time and the log run on.
struct Story {
  Objectives objectives;
  Ambushes ambushes;
  Pacing pacing;
  Alarm alarm;
  Shared<Checkpoint> begun_from;  ///< What the floor was last furnished from.
  Shared<Checkpoint> checkpoint;  ///< Where a retry goes.
  Ticks furnished_at = 0;         ///< In the future while a floor is being changed.
  bool has_settled = false;       ///< The snapshot shows the floor as it was furnished.
  ZombieId first_zombie;
  PartyItems party;
  bool is_power_cut = false;
  Arrivals arrivals;
  ZOMBS_FIELDS(objectives, ambushes, pacing, alarm, begun_from, checkpoint, furnished_at,
               has_settled, first_zombie, party, is_power_cut, arrivals)
  ZOMBS_OPTIONAL(is_power_cut, arrivals)

  /// Furnishes the first floor, or the one that has been entered.
  void furnish(Mode mode, const bus::Context& context);
  /// Whether the floor was left in this tick. What is still done on it does not count.
  bool is_between_floors(const bus::Context& context) const {
    return context.tick() < furnished_at;
  }

  /// Runs the arrivals, the ambushes and, outside a scene, the alarm and the pacing.
  void tick(Mode mode, const bus::Context& context);
  /// Goes on through the objectives, for which the snapshot must show the players who are there.
  /// Returns the message that won the game, if one has.
  std::optional<MessageId> advance(Mode mode, DepartedPlayers& departed,
                                   const bus::Context& context);

  const Checkpoint& retry_point() const { return checkpoint ? *checkpoint : *begun_from; }
  /// Sets what a retry gives a player who joined after the checkpoint.
  void enrol(PlayerId player, const Belongings& belongings, const bus::Context& context);
  /// Enrols a player with what he has come with, if this is the first snapshot that shows him.
  void enrol_if_new(const Character& character, const bus::Context& context);
  /// The keys among a start's items are the party's, even if their bearer leaves at once.
  void grant_keys(const std::vector<Item>& items, const bus::Context& context);
  void withdraw(PlayerId player);
  /// All the players must have been enrolled.
  void retry(const bus::Context& context);

private:
  Checkpoint& amend_retry_point();
  void settle(const bus::Context& context);
  void save(const bus::Context& context);
  void enter(Checkpoint start, bool is_retry, const bus::Context& context);
};

}  // namespace zombs::game::director
