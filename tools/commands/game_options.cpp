#include "tools/commands/game_options.hpp"

#include <fmt/core.h>

#include "actors/bus/workers/worker_pool.hpp"
#include "actors/director/placement.hpp"
#include "actors/recorder/format.hpp"
#include "messages/codec/json.hpp"
#include "tools/interrupt.hpp"

namespace zombs {

GamePlan::GamePlan(const GameOptions& options, const DataFolder& data)
    : setting{floors_in(data.floor_files(options.level)), data.rules(), options.seed},
      start{.mode = setting.floors.front()->plan().mode,
            .zombies = options.zombies,
            .skill = options.skill,
            .teams = options.teams,
            .score_limit = options.score_limit} {
  if (start.mode != Mode::hook && (start.teams || start.score_limit > 0)) {
    throw BadInput(options.level,
                   "mode: --teams and --score-limit are for a level whose mode is hook");
  }
  if (!first_start(*setting.floors.front(), start.mode)) {
    throw BadInput(options.level,
                   fmt::format("layers: there is nowhere for a body {} m tall to stand",
                               setting.rules->body.height));
  }
  if (!options.script.empty()) sends = load_sends(options.script, setting);
}

std::uint32_t GamePlan::usual_rivals() const {
  return start.mode == Mode::hook ? setting.rules->match.bots : 0;
}

std::shared_ptr<WorkerPool> gather_workers(const WorkerPoolOptions& options) {
  if (options.count == 0) return nullptr;
  auto workers = std::make_shared<WorkerPool>(options, build_id());
  workers->gather(was_interrupted);
  return workers;
}

void run_unwatched(Game& game, Remote& remote, const GameOptions& options,
                   const std::function<void()>& after_each_tick) {
  while (game.outcome() == Outcome::running && !was_interrupted() && !remote.wants_to_quit() &&
         game.bus().tick() < options.ticks.value_or(default_tick_limit)) {
    remote.step(game) ? after_each_tick() : remote.wait();
  }
}

void print_summary(const Summary& summary, bool json) {
  if (json) return fmt::print("{}\n", to_json(summary));
  const int seconds = summary.ticks / ticks_per_second;
  const std::string winner =
      summary.winner ? ", with " + summary.winner.text() + " the winner," : "";
  fmt::print("{}{} after {} ticks ({}:{:02} of game time): {} messages, {} actors, hash {}\n",
             name_of(summary.outcome), winner, summary.ticks, seconds / 60, seconds % 60,
             summary.messages, summary.actors, summary.hash);
}

}  // namespace zombs
