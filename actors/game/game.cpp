#include "actors/game/game.hpp"

#include "actors/bus/workers/remote_zombies.hpp"
#include "actors/game/roles.hpp"

namespace zombs::game {

Game::Game(bus::Runtime& runtime, bus::Setting setting, Script script, const Value* keyframe)
    : bus_(runtime, all_roles(), std::move(setting)), script_(std::move(script)) {
  if (keyframe != nullptr) bus_.load(*keyframe);
}

Script Game::script(const StartGame& start, Script sends) {
  const std::vector<Input> setup = setup_inputs(start);
  sends[1].insert(sends[1].begin(), setup.begin(), setup.end());
  return sends;
}

void Game::employ(std::shared_ptr<bus::WorkerPool> workers) {
  if (workers)
    bus_.employ(std::make_unique<bus::RemoteZombies>(std::move(workers), bus_.setting()));
}

void Game::step(std::span<const Input> more) {
  inputs_.clear();
  for_services_.clear();
  const auto sort_out = [&](std::span<const Input> inputs) {
    for (const Input& input : inputs)
      (is_service(input.to.kind()) ? for_services_ : inputs_).push_back(input);
  };
  if (const auto due = script_.extract(bus_.tick() + 1)) sort_out(due.mapped());
  sort_out(more);
  bus_.step(inputs_);
}

}  // namespace zombs::game
