#pragma once

#include <map>
#include <string>
#include <vector>

#include "actors/bus/bus.hpp"

namespace zombs::bus {
class WorkerPool;
}  // namespace zombs::bus

namespace zombs::game {

inline constexpr std::uint64_t default_seed = 1;

/// Inputs by the tick that they are sent in.
using Script = std::map<Ticks, std::vector<Input>>;

/// One game: the bus with every kind of actor on it, and its script.
class Game {
public:
  /// The script must begin with `setup_inputs`. `Game::script` makes one that does. With a
  /// parsed keyframe the game carries on from that instead, or this throws BadInput.
  Game(bus::Runtime& runtime, bus::Setting setting, Script script, const Value* keyframe = nullptr);

  static Script script(const StartGame& start, Script sends = {});

  /// From the next tick on the zombies run on these workers, unless that is null.
  void employ(std::shared_ptr<bus::WorkerPool> workers);

  /// Runs a tick with the script's inputs and then `more`.
  void step(std::span<const Input> more = {});
  /// Those of the last tick's inputs that were for a service. They are no part of the simulation.
  std::span<const Input> inputs_for_services() const { return for_services_; }

  const bus::Bus& bus() const { return bus_; }
  Outcome outcome() const { return bus_.world()->outcome; }

private:
  bus::Bus bus_;
  Script script_;
  std::vector<Input> inputs_;
  std::vector<Input> for_services_;
};

}  // namespace zombs::game
