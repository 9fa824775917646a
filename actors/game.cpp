#include "actors/game.hpp"

#include <fmt/core.h>

#include "actors/roles.hpp"
#include "messages/codec/hash.hpp"

namespace zombs {

Game::Game(Runtime& runtime, Setting setting, Script script)
    : bus_(runtime, all_roles(), std::move(setting)),
      audience_(runtime),
      script_(std::move(script)) {}

Script Game::script(const StartGame& start, Script sends) {
  const std::vector<Input> setup = setup_inputs(start);
  sends[1].insert(sends[1].begin(), setup.begin(), setup.end());
  return sends;
}

void Game::step(std::span<const Input> more) {
  inputs_.clear();
  if (auto due = script_.extract(bus_.tick() + 1)) inputs_ = std::move(due.mapped());
  audience_.take_inputs(inputs_);
  inputs_.insert(inputs_.end(), more.begin(), more.end());
  bus_.step(inputs_);
  audience_.tell(bus_);
}

Summary Game::summary() const {
  return {bus_.tick(),
          fmt::format("{:016x}", hash_bytes(bus_.keyframe().packed())),
          bus_.message_count(),
          bus_.actor_count(),
          outcome(),
          bus_.world()->contest.winner};
}

}  // namespace zombs
