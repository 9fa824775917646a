#pragma once

#include "actors/game/director/absentees.hpp"
#include "actors/game/director/company.hpp"
#include "actors/game/director/entrances.hpp"
#include "actors/game/director/story.hpp"
#include "actors/game/director/tallies.hpp"
#include "actors/game/director/waves.hpp"

namespace zombs {

/// Spawns everybody, keeps the story, the scores and the waves, and says when the game is
/// over.
struct Director {
  Mode mode = Mode::sandbox;
  bool is_attended = false;  ///< A person plays, and gets another try after a death.
  Tallies tallies;
  Story story;
  Waves waves;
  Outcome outcome = Outcome::running;
  Company company;
  MessageId last_death = no_cause;  ///< Of a player.
  Absentees absentees;
  Entrances entrances;
  ZOMBS_FIELDS(mode, is_attended, tallies, story, waves, outcome, company, last_death, absentees,
               entrances)

  void handle(const StartGame& start, const Context& context);
  void handle(const SpawnPlayer& command, const Context& context);
  static void handle(const SpawnZombie& command, const Context& context);
  void handle(const SpawnPickup& command, const Context& context) const;
  void handle(const RespawnPlayer& command, const Context& context);
  void handle(const Tick& tick, const Context& context);
  void handle(const Died& event, const Context& context);
  void handle(const Landed& event, const Context& context) const;
  void handle(const PickupTaken& event, const Context& context);
  void handle(const DoorOpened& event, const Context& context);
  void handle(const Operate& command, const Context& context);
  void handle(const SurvivorFound& event, const Context& context);
  void handle(const NoiseMade& event, const Context& context);
  void handle(const Screamed& event, const Context& context);
  void handle(const SetAwareness& command, const Context& context);
  void handle(const Ambush& command, const Context& context);
  void handle(const Retry& command, const Context& context);
  void handle(const Furnish& timer, const Context& context);
  void handle(const Join& command, const Context& context);
  void handle(const Leave& command, const Context& context);
  void handle(const Say& command, const Context& context);

private:
  void add_players_and_horde(const StartGame& start, const Context& context);
  /// Nobody if there is no room there.
  PlayerId add_player(const SpawnPlayer& command, const std::optional<Belongings>& brings,
                      const Context& context);
  /// Has a player who is stranded in a pit leave his keys to an ally who is not.
  void save_keys(const PlayerStatus& player, const Context& context) const;
  void lose(const Context& context);
  void end(const GameEnded& ending, const Context& context);

  // joining.cpp
  static Team team_for(const Join& join, Team unless_wished, const Context& context);
  void readmit(const Join& join, Absentee person, const Context& context);
  void seat(PlayerId player, const Join& join, Tally tally, const Context& context);
  /// By the snapshot, and by what has been done in this tick.
  bool is_down(PlayerId player, const Context& context) const;
  /// Nobody if there is no room anywhere.
  PlayerId add_latecomer(Team team, const std::optional<Belongings>& brings,
                         const Context& context);
  void enrol_newcomers(const Context& context);
  void remember(const Company::Member& member, const Context& context);
  void respawn_at(Ticks tick, PlayerId player, const Context& context);
  void respawn(PlayerId player, const Context& context);
  /// Where a player comes into a game that is under way: beside an ally, or far from his enemies.
  std::optional<SpawnPlayer> way_in(PlayerId player, Team team, const Context& context) const;
  /// A start with what an ally who comes late gets of what the party needs.
  SpawnPlayer outfitted(SpawnPlayer start) const;
};

}  // namespace zombs
