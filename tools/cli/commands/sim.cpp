#include <spdlog/spdlog.h>

#include "actors/app/application.hpp"
#include "messages/system/interrupt.hpp"
#include "tools/cli/commands/game_commands.hpp"
#include "tools/cli/commands/launch.hpp"

namespace zombs::cli {
namespace {

void log_progress(std::span<const Envelope> log) {
  for (const Envelope& message : log) {
    if (const auto* met = message.body.as<ObjectiveMet>()) {
      spdlog::info("tick {}: {}", message.tick, printable(met->text));
    } else if (const auto* entered = message.body.as<FloorEntered>()) {
      spdlog::info("tick {}: on to {}", message.tick, printable(entered->name));
    }
  }
}

}  // namespace

ExitStatus run(const SimOptions& options, const Invocation& invocation) {
  system::catch_interrupts();
  system::survive_broken_pipes();
  const app::GamePlan plan = plan_game(options.game, invocation, app::Pilot::first_of_bots);
  remote::ScriptSocket socket(options.game.listen);
  const auto workers = app::gather_workers(options.game.workers);
  bus::Runtime runtime(invocation.threads);
  app::LocalGame game(runtime, plan.setting, plan.script,
                      options.game.recordings(storage::GameGroup::sim), plan.keyframe.get());
  game.employ(workers);
  game.end_when(
      [has_ended = app::unwatched_end(options.game, game.bus().tick())](const bus::Bus& bus) {
        log_progress(bus.log());
        return has_ended(bus);
      });
  game.add_silent_mixer({.script = plan.needs_mixer, .socket = socket.is_listening()});
  socket.join(game.services(), game.bus());
  app::Application(game, app::Pace::flat_out).run();
  app::print_summary(app::save_and_finish(game, plan.seen, final_save(options.game, invocation)),
                     invocation.json);
  return ExitStatus::success;
}

}  // namespace zombs::cli
