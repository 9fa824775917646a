#include <spdlog/spdlog.h>

#include "actors/app/application.hpp"
#include "messages/system/interrupt.hpp"
#include "tools/cli/commands/game_commands.hpp"
#include "tools/cli/commands/launch.hpp"

namespace zombs {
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
  catch_interrupts();
  survive_broken_pipes();
  const GamePlan plan = plan_game(options.game, invocation, Pilot::first_of_bots);
  ScriptSocket socket(options.game.listen);
  const auto workers = gather_workers(options.game.workers);
  Runtime runtime(invocation.threads);
  LocalGame game(runtime, plan.setting, plan.script, options.game.recordings(GameGroup::sim),
                 plan.keyframe.get());
  game.employ(workers);
  game.end_when([has_ended = unwatched_end(options.game, game.bus().tick())](const Bus& bus) {
    log_progress(bus.log());
    return has_ended(bus);
  });
  if (plan.needs_mixer || !options.game.listen.socket.empty())
    game.add_silent_mixer(!plan.needs_mixer);
  socket.join(game.services(), game.bus());
  Application(game, Pace::flat_out).run();
  print_summary(save_and_finish(game, plan.seen, final_save(options.game, invocation)),
                invocation.json);
  return ExitStatus::success;
}

}  // namespace zombs
