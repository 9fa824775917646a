#include "actors/app/game_options.hpp"

#include <fmt/core.h>

#include "actors/bus/workers/worker_pool.hpp"
#include "actors/io/saver/save_file.hpp"
#include "actors/storage/format.hpp"
#include "messages/codec/json.hpp"
#include "messages/system/interrupt.hpp"

namespace zombs::app {
namespace {

void save_as_asked(const bus::Bus& bus, const SeenFloor& seen, const FinalSave& save) {
  if (bus.tick() == 0) throw BadInput(save.file.string(), "is not written: the game had not begun");
  if (bus.world()->outcome != Outcome::running && save.is_protected) {
    throw BadInput(
        save.file.string(),
        "is left as it was, since the game is over; --save replaces it only with --force");
  }
  const auto label =
      saver::SaveLabel::of(bus.setting(), *bus.world(), saver::SaveLabel::new_playthrough(), false);
  saver::write_save(save.file, label, bus.setting(), bus.keyframe(), seen);
}

}  // namespace

std::shared_ptr<bus::WorkerPool> gather_workers(const bus::WorkerPoolOptions& options) {
  if (options.count == 0) return nullptr;
  auto workers = std::make_shared<bus::WorkerPool>(options, storage::build_id());
  workers->gather(system::was_interrupted);
  return workers;
}

LocalGame::EndRule unwatched_end(const GameOptions& options, Ticks first_tick) {
  return [first_tick, limit = options.ticks.value_or(default_tick_limit)](const bus::Bus& bus) {
    return bus.world()->outcome != Outcome::running || bus.tick() - first_tick >= limit;
  };
}

Summary save_and_finish(LocalGame& game, const SeenFloor& seen, const FinalSave& save) {
  try {
    if (!save.file.empty()) save_as_asked(game.bus(), seen, save);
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

}  // namespace zombs::app
