#pragma once

#include <optional>

#include "actors/director/alarm.hpp"
#include "actors/director/ambushes.hpp"
#include "actors/director/contents.hpp"
#include "actors/director/objectives.hpp"
#include "actors/director/tempo.hpp"

namespace zombs {

struct Placing {
  PlayerId player;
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
  ZOMBS_FIELDS(floor, contents, players, survivors_found, objectives)
};

/// The way through a game's floors: objectives and what they bring on, checkpoints, and the end.
///
/// A new floor and a retry are the same two steps. In one tick the old floor's actors are dismissed
/// and the players moved, and in the next the floor is furnished. Time and the log run on.
struct Story {
  Objectives objectives;
  Ambushes ambushes;
  Tempo tempo;
  Alarm alarm;
  Shared<Checkpoint> begun_from;  ///< What the floor was last furnished from.
  Shared<Checkpoint> checkpoint;  ///< Where a retry goes.
  Ticks furnished_at = 0;         ///< Or is to be.
  bool has_settled = false;       ///< The snapshot shows the floor as it was furnished.
  ZombieId first_zombie;
  ZOMBS_FIELDS(objectives, ambushes, tempo, alarm, begun_from, checkpoint, furnished_at,
               has_settled, first_zombie)

  /// Furnishes the first floor, or the one that has been entered.
  void furnish(Mode mode, const Context& context);

  /// Returns the message that won the game, if one has.
  std::optional<MessageId> tick(Mode mode, const Context& context);

  void note_deed(Deed deed, Vec3 position, const Context& context);
  void retry(const Context& context);

private:
  void settle(const Context& context);
  void save(const Context& context);
  void bring_on(const ObjectivePlan& met, const Context& context);
  void go_to_next_floor(const Context& context);
  void enter(Shared<Checkpoint> start, bool is_retry, const Context& context);
};

}  // namespace zombs
