#pragma once

#include <optional>
#include <string>
#include <vector>

#include "actors/bus/context.hpp"

namespace zombs {

/// A person who has left, and all that he gets back if he returns. His keys have stayed behind.
struct Absentee {
  std::string name;
  std::string key;
  PlayerId player;  ///< That he played last.
  Ticks left_at = 0;
  Team team = Team::none;
  Tally tally;
  Ticks respawns_at = 0;  ///< If he is down.
  Belongings belongings;
  Belongings at_checkpoint;  ///< A retry lays out again what he has taken since.
  ZOMBS_FIELDS(name, key, player, left_at, team, tally, respawns_at, belongings, at_checkpoint)
};

/// The people who have left, in that order, up to the rules' `most_remembered`. The story goes on
/// for them as it does for those who are present.
struct Absentees {
  std::vector<Absentee> people;
  ZOMBS_FIELDS(people)

  void remember(Absentee person, const Context& context);
  /// Forgets the one who sends this, and returns him as he is by now.
  std::optional<Absentee> recall(const Join& join, bool by_name_too, const Context& context);

  /// The one who has left this player in this tick, or null.
  Absentee* just_left(PlayerId player, const Context& context);

  void reach_checkpoint();
  void enter_next_floor(const Context& context);
  void retry(const Context& context);
};

/// Whether `join` comes from the person who had this name and key. The key says who he is, and the
/// name only if there is no key, or if `by_name_too` is to tell two clients of one user apart.
bool is_same_person(const Join& join, const std::string& name, const std::string& key,
                    bool by_name_too);

}  // namespace zombs
