#pragma once

#include "actors/director/objectives.hpp"
#include "actors/director/tallies.hpp"
#include "actors/director/waves.hpp"

namespace zombs {

/// Spawns everybody, keeps the objectives, the scores and the waves, and says when the game is
/// over.
struct Director {
  Mode mode = Mode::sandbox;
  Tallies tallies;
  Objectives objectives;
  Waves waves;
  Outcome outcome = Outcome::running;
  ZOMBS_FIELDS(mode, tallies, objectives, waves, outcome)

  void handle(const StartGame& start, const Context& context);
  void handle(const SpawnPlayer& command, const Context& context);
  static void handle(const SpawnZombie& command, const Context& context);
  static void handle(const SpawnPickup& command, const Context& context);
  void handle(const RespawnPlayer& command, const Context& context) const;
  void handle(const Tick& tick, const Context& context);
  void handle(const Died& event, const Context& context);
  void handle(const PickupTaken& event, const Context& context);
  void handle(const DoorOpened& event, const Context& context);

private:
  void add_players_and_horde(const StartGame& start, const Context& context);
  void follow_objectives(const Context& context);
  void end(const GameEnded& ending, const Context& context);
};

}  // namespace zombs
