#pragma once

#include <optional>
#include <string>
#include <vector>

#include "actors/bus/context.hpp"

namespace zombs::game::director {

/// How a person who joins is recognised. His key says who he is, and his name tells two clients of
/// one user apart, so `key_and_name` is tried first. Without a key the name must always match.
enum class MatchBy : std::uint8_t { key_and_name, key };

/// Whether `join` comes from the person who had this name and key.
bool is_same_person(const Join& join, const std::string& name, const std::string& key,
                    MatchBy match_by);

/// A person who has left, with all that he gets back if he returns. That does not include keys,
/// which stay in the game.
struct DepartedPlayer {
  std::string name;
  std::string key;
  PlayerId player;  ///< The one that he played last.
  Ticks left_at = 0;
  Team team = Team::none;
  Tally tally;
  Ticks respawns_at = 0;  ///< Only matters while he is dead.
  Belongings belongings;
  Belongings at_checkpoint;  ///< What a retry gives him.
  ZOMBS_FIELDS(name, key, player, left_at, team, tally, respawns_at, belongings, at_checkpoint)

  bool is_dead() const { return belongings.health <= 0; }

  /// To leave a match and return must be no quicker than to die and respawn. If he is back too
  /// soon, he counts as dead for the rest of that time. Returns the health that he then gets back,
  /// or 0.
  float serve_respawn_wait(const bus::Context& context);
};

/// The people who have left, oldest first, up to the rules' `most_remembered`. Checkpoints, new
/// floors and retries change their belongings as they do those of the players who are present.
struct DepartedPlayers {
  std::vector<DepartedPlayer> people;
  ZOMBS_FIELDS(people)

  void remember(DepartedPlayer person, const bus::Context& context);
  /// Takes the sender of `join` off the list, if he is on it. He is alive again if his respawn time
  /// has passed.
  std::optional<DepartedPlayer> recall(const Join& join, MatchBy match_by,
                                       const bus::Context& context);

  /// The person who stopped playing `player` in this tick, or null.
  DepartedPlayer* just_left(PlayerId player, const bus::Context& context);

  void reach_checkpoint();
  void enter_next_floor(const bus::Context& context);
  void retry(const bus::Context& context);
};

}  // namespace zombs::game::director
