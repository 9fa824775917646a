#include "actors/game/game.hpp"

#include "actors/game/roles.hpp"

namespace zombs {

Game::Game(Runtime& runtime, Setting setting, Script script, const Value* keyframe)
    : bus_(runtime, all_roles(), std::move(setting)),
      audience_(runtime),
      script_(std::move(script)) {
  if (keyframe != nullptr) bus_.load(*keyframe);
}

Script Game::script(const StartGame& start, Script sends) {
  const std::vector<Input> setup = setup_inputs(start);
  sends[1].insert(sends[1].begin(), setup.begin(), setup.end());
  return sends;
}

void Game::employ(std::shared_ptr<WorkerPool> workers) {
  if (workers) bus_.employ(std::move(workers));
}

void Game::step(std::span<const Input> more) {
  inputs_.clear();
  if (auto due = script_.extract(bus_.tick() + 1)) inputs_ = std::move(due.mapped());
  audience_.take_inputs(inputs_);
  inputs_.insert(inputs_.end(), more.begin(), more.end());
  bus_.step(inputs_);
  audience_.tell(bus_);
}

}  // namespace zombs
