#pragma once

#include "actors/director/tallies.hpp"

namespace zombs {

/// Who plays which player, in a game that people join and leave.
struct Company {
  struct Member {
    PlayerId player;
    std::string name;      ///< Empty for a bot.
    Ticks kept_until = 0;  ///< Not 0 while a bot stands in for one who may return.
    ZOMBS_FIELDS(player, name, kept_until)
  };

  std::vector<Member> members;
  std::uint32_t least_members = 0;  ///< Bots make up this many.
  Skill skill = Skill::normal;
  bool is_open = false;  ///< People may join, so no one player's fate is the game's.
  ZOMBS_FIELDS(members, least_members, skill, is_open)

  void add_bot(PlayerId player, const Context& context);

  bool is_here(const std::string& name) {
    const Member* member = named(name);
    return member != nullptr && member->kept_until == 0;
  }
  /// Gives a person his own place back, or a bot's. Returns false if there is neither.
  bool take_over(const Join& join, Team team, Tallies& tallies, const Context& context);
  void add_person(PlayerId player, const std::string& name, const Context& context);
  void leave(const Leave& leave, Tallies& tallies, const Context& context);
  void say(const Say& say, const Context& context);

  /// The side that a person is to be on, in a game of teams.
  Team team_for(const Join& join, const Tallies& tallies) const;

private:
  Member* named(const std::string& name);
};

}  // namespace zombs
