#pragma once

#include <string>
#include <vector>

#include "actors/game/director/departed_players.hpp"
#include "actors/game/director/tallies.hpp"

namespace zombs::game::director {

/// Who plays which player, in a game that people join and leave.
struct Roster {
  struct Member {
    PlayerId player;
    std::string name;      ///< Empty for a bot.
    std::string key;       ///< The key that he joined with.
    Ticks kept_until = 0;  ///< While a bot stands in for a person who may return; else 0.
    ZOMBS_FIELDS(player, name, key, kept_until)
  };

  std::vector<Member> members;
  std::uint32_t least_members = 0;  ///< Bots fill the game up to this many.
  Skill skill = Skill::normal;
  bool is_open = false;  ///< People may join, so one player's death does not end the game.
  Ticks changed_at = 0;  ///< The last tick in which a player came, went or changed hands.
  ZOMBS_FIELDS(members, least_members, skill, is_open, changed_at)

  void add_bot(PlayerId player, const bus::Context& context);
  /// Gives a person a player, who may be new, a bot's, or the one that was kept for him.
  void seat(PlayerId player, const Join& join, const bus::Context& context);
  /// Lets a bot stand in for a person, for as long as the rules keep a place.
  void keep_place(Member& member, const bus::Context& context) const;
  /// A person has left for good. Returns whether a bot plays on, or the player is dismissed.
  bool unseat(Member& member, const bus::Context& context);
  void say(const Say& say, const bus::Context& context);

  /// The person of this name who is present, or null.
  Member* present(const std::string& name);
  /// The person whom the `Leave` that is being handled is about, or null.
  Member* leaving(const Leave& leave, const bus::Context& context);
  /// The player that is kept for the sender of a `Join`, or nobody.
  PlayerId kept_for(const Join& join, MatchBy match_by) const;
  /// The players of the bots on this side, whose places people can take.
  std::vector<PlayerId> bots_of(Team team, const Tallies& tallies) const;

  /// The side that has fewer people.
  Team side_to_join(const Tallies& tallies) const;

  /// Whether the snapshot shows the players who are there, with what they have.
  bool is_in_snapshot(const bus::Context& context) const { return changed_at < context.tick(); }

private:
  void start_bot(PlayerId player, const bus::Context& context) const;
};

}  // namespace zombs::game::director
