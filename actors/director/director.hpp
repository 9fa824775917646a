#pragma once

#include "actors/director/company.hpp"
#include "actors/director/story.hpp"
#include "actors/director/tallies.hpp"
#include "actors/director/waves.hpp"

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
  MessageId last_death = no_cause;  ///< Of an ally.
  ZOMBS_FIELDS(mode, is_attended, tallies, story, waves, outcome, company, last_death)

  void handle(const StartGame& start, const Context& context);
  void handle(const SpawnPlayer& command, const Context& context);
  static void handle(const SpawnZombie& command, const Context& context);
  static void handle(const SpawnPickup& command, const Context& context);
  void handle(const RespawnPlayer& command, const Context& context) const;
  void handle(const Tick& tick, const Context& context);
  void handle(const Died& event, const Context& context);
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
  PlayerId add_player(const SpawnPlayer& command, const Context& context);
  /// Where a player comes into a game that is under way.
  std::optional<SpawnPlayer> way_in(PlayerId player, const Context& context) const;

  void lose(const Context& context);
  void end(const GameEnded& ending, const Context& context);
};

}  // namespace zombs
