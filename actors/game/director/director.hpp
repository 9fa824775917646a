#pragma once

#include "actors/game/director/departed_players.hpp"
#include "actors/game/director/dialogue.hpp"
#include "actors/game/director/roster.hpp"
#include "actors/game/director/scene.hpp"
#include "actors/game/director/spawning.hpp"
#include "actors/game/director/story.hpp"
#include "actors/game/director/tallies.hpp"
#include "actors/game/director/waves.hpp"

namespace zombs::game::director {

/// Spawns everybody, runs the story, scenes and waves, keeps the scores, and ends the game.
struct Director {
  Mode mode = Mode::sandbox;
  bool is_attended = false;  ///< A person plays, and gets another try after a death.
  Tallies tallies;
  Story story;
  Waves waves;
  Outcome outcome = Outcome::running;
  Roster roster;
  MessageId last_death = no_cause;  ///< Of a player.
  DepartedPlayers departed;
  RecentSpawns recent_spawns;
  Scene scene;
  Dialogue dialogue;
  ZOMBS_FIELDS(mode, is_attended, tallies, story, waves, outcome, roster, last_death, departed,
               recent_spawns, scene, dialogue)

  void handle(const StartGame& start, const bus::Context& context);
  void handle(const SpawnPlayer& command, const bus::Context& context);
  void handle(const SpawnZombie& command, const bus::Context& context);
  void handle(const SpawnPickup& command, const bus::Context& context) const;
  void handle(const RespawnPlayer& command, const bus::Context& context);
  void handle(const Tick& tick, const bus::Context& context);
  void handle(const Died& event, const bus::Context& context);
  void handle(const Landed& event, const bus::Context& context) const;
  void handle(const PickupTaken& event, const bus::Context& context);
  void handle(const DoorOpened& event, const bus::Context& context);
  void handle(const Operate& command, const bus::Context& context);
  void handle(const SurvivorFound& event, const bus::Context& context);
  void handle(const NoiseMade& event, const bus::Context& context);
  void handle(const Screamed& event, const bus::Context& context);
  void handle(const SetAwareness& command, const bus::Context& context);
  void handle(const SwitchPower& command, const bus::Context& context);
  void handle(const RaiseAwareness& command, const bus::Context& context);
  void handle(const Ambush& command, const bus::Context& context);
  void handle(const Retry& command, const bus::Context& context);
  void handle(const Furnish& timer, const bus::Context& context);
  void handle(const Join& command, const bus::Context& context);
  void handle(const Leave& command, const bus::Context& context);
  void handle(const Say& command, const bus::Context& context);

  // staging.cpp
  void handle(const BeginScene& command, const bus::Context& context);
  void handle(const EndScene& command, const bus::Context& context);
  void handle(const SkipScene& command, const bus::Context& context);
  void handle(const Speak& command, const bus::Context& context);
  void handle(const MoveCamera& command, const bus::Context& context);
  void handle(const ReleaseCamera& command, const bus::Context& context);
  static void handle(const ShakeCamera& command, const bus::Context& context);

private:
  ModeTraits traits() const { return traits_of(mode); }
  void add_players_and_horde(const StartGame& start, const bus::Context& context);
  /// Nobody if there is no room there.
  PlayerId add_player(const SpawnPlayer& command, const std::optional<Belongings>& brings,
                      const bus::Context& context);
  /// Has a player who is stranded in a pit leave his keys to an ally who is not.
  void save_keys(const PlayerStatus& player, const bus::Context& context) const;
  void postpone_deadlines(const bus::Context& context);
  void lose(const bus::Context& context);
  void end(const GameEnded& ending, const bus::Context& context);

  // joining.cpp
  static Team team_for(const Join& join, Team fallback, const bus::Context& context);
  void readmit(const Join& join, DepartedPlayer person, const bus::Context& context);
  /// The player of a bot on this team that a returning person takes over, or nobody.
  PlayerId bot_to_replace(const DepartedPlayer& person, Team team, bool is_only_waiting,
                          const bus::Context& context) const;
  void take_over(PlayerId player, const Belongings& belongings, const bus::Context& context);
  void seat(PlayerId player, const Join& join, Tally tally, const bus::Context& context);
  /// Whether the snapshot shows him dead, and he has neither left nor respawned since.
  bool is_down(PlayerId player, const bus::Context& context) const;
  /// Nobody if there is no room anywhere.
  PlayerId add_latecomer(Team team, const std::optional<Belongings>& brings,
                         const bus::Context& context);
  void enrol_newcomers(const bus::Context& context);
  void remember(const Roster::Member& member, const bus::Context& context);
  void respawn_at(Ticks tick, PlayerId player, const bus::Context& context);
  void respawn(PlayerId player, const bus::Context& context);
  /// Where a player comes into a game that is under way: beside an ally, or far from his enemies.
  std::optional<SpawnPlayer> late_start(PlayerId player, Team team,
                                        const bus::Context& context) const;
  /// Adjusts a start for an ally who joins late: he gets the hook if the party has it, and no
  /// second copy of a key.
  SpawnPlayer outfitted(SpawnPlayer start, const Rules& rules) const;
};

}  // namespace zombs::game::director
