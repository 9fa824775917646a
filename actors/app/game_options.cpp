#include "actors/app/game_options.hpp"

#include <fmt/core.h>

#include "actors/bus/workers/worker_pool.hpp"
#include "actors/io/recorder/format.hpp"
#include "actors/io/saver/save_file.hpp"
#include "messages/codec/json.hpp"
#include "messages/system/interrupt.hpp"
#include "tools/cli/outputs/outputs.hpp"

namespace zombs {
namespace {

void save_as_asked(const Bus& bus, const SeenFloor& seen, const GameOptions& options, bool force) {
  if (bus.tick() == 0)
    throw BadInput(options.save.string(), "is not written: the game had not begun");
  if (bus.world()->outcome != Outcome::running)
    check_save_of_ended_game(options.save, options.level, force);
  const auto label =
      SaveLabel::of(bus.setting(), *bus.world(), SaveLabel::new_playthrough(), false);
  write_save(options.save, label, bus.setting(), bus.keyframe(), seen);
}

}  // namespace

std::shared_ptr<WorkerPool> gather_workers(const WorkerPoolOptions& options) {
  if (options.count == 0) return nullptr;
  auto workers = std::make_shared<WorkerPool>(options, build_id());
  workers->gather(was_interrupted);
  return workers;
}

void run_unwatched(Game& game, Remote& remote, const GameOptions& options,
                   const std::function<void()>& after_each_tick) {
  const Ticks first_tick = game.bus().tick();
  while (game.outcome() == Outcome::running && !was_interrupted() && !remote.wants_to_quit() &&
         game.bus().tick() - first_tick < options.ticks.value_or(default_tick_limit)) {
    remote.step(game) ? after_each_tick() : remote.wait();
  }
}

Summary save_and_finish(RecordedGame& game, const SeenFloor& seen, const GameOptions& options,
                        bool force) {
  try {
    if (!options.save.empty()) save_as_asked(game->bus(), seen, options, force);
  } catch (const BadInput&) {
    game.finish();
    throw;
  }
  return game.finish();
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
