#include "tools/commands/game_options.hpp"

#include <fmt/core.h>

#include "actors/director/placement.hpp"
#include "messages/codec/json.hpp"
#include "tools/interrupt.hpp"

namespace zombs {

GamePlan::GamePlan(const GameOptions& options, const DataFolder& data)
    : setting{data.level(options.level), data.rules(), options.seed},
      start{.mode = setting.level->plan().mode, .zombies = options.zombies} {
  if (setting.level->plan().starts.empty() && !central_place(*setting.level)) {
    throw BadInput(options.level,
                   fmt::format("layers: there is nowhere for a body {} m tall to stand",
                               setting.rules->body.height));
  }
  if (!options.script.empty()) sends = load_sends(options.script, setting);
}

bool GamePlan::script_brings_player() const {
  for (const auto& [tick, inputs] : sends) {
    for (const Input& input : inputs) {
      if (input.body.as<SpawnPlayer>() != nullptr) return start.mode == Mode::sandbox;
    }
  }
  return false;
}

bool goes_on(const Game& game, const GameOptions& options) {
  return game.outcome() == Outcome::running && !was_interrupted() &&
         game.bus().tick() < options.ticks.value_or(default_tick_limit);
}

void print_summary(const Summary& summary, bool json) {
  if (json) return fmt::print("{}\n", to_json(summary));
  const int seconds = summary.ticks / ticks_per_second;
  fmt::print("{} after {} ticks ({}:{:02} of game time): {} messages, {} actors, hash {}\n",
             name_of(summary.outcome), summary.ticks, seconds / 60, seconds % 60, summary.messages,
             summary.actors, summary.hash);
}

}  // namespace zombs
