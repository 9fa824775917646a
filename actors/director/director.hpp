#pragma once

#include "actors/director/objectives.hpp"

namespace zombs {

/// Spawns everybody, keeps the objectives, and says when the game is over.
struct Director {
  std::uint32_t players = 0;  ///< Only the director spawns them, so this is the last one's number.
  Objectives objectives;
  Outcome outcome = Outcome::running;
  ZOMBS_FIELDS(players, objectives, outcome)

  void handle(const StartGame& start, const Context& context);
  void handle(const SpawnPlayer& command, const Context& context);
  static void handle(const SpawnZombie& command, const Context& context);
  void handle(const Tick& tick, const Context& context);
  void handle(const Died& event, const Context& context);
  void handle(const PickupTaken& event, const Context& context);
  void handle(const DoorOpened& event, const Context& context);

private:
  void end(Outcome ending, const Context& context);
};

}  // namespace zombs
