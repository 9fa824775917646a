#include "tools/cli/commands/sim.hpp"

#include <spdlog/spdlog.h>

#include "actors/app/game_plan.hpp"
#include "messages/system/interrupt.hpp"

namespace zombs {

ExitStatus run(const SimOptions& options, const Invocation& invocation) {
  catch_interrupts();
  survive_broken_pipes();
  const GamePlan plan(options.game, invocation.data, Pilot::first_of_bots);
  Remote remote(options.game.remote);
  const auto workers = gather_workers(options.game.workers);
  Runtime runtime(invocation.threads);
  RecordedGame game(runtime, plan.setting, plan.script, options.game.recordings(GameGroup::sim),
                    plan.keyframe.get());
  game->employ(workers);
  run_unwatched(*game, remote, options.game, [&] {
    for (const Envelope& message : game->bus().log()) {
      if (const auto* met = message.body.as<ObjectiveMet>()) {
        spdlog::info("tick {}: {}", message.tick, printable(met->text));
      } else if (const auto* entered = message.body.as<FloorEntered>()) {
        spdlog::info("tick {}: on to {}", message.tick, printable(entered->name));
      }
    }
  });
  print_summary(save_and_finish(game, plan.seen, options.game, invocation.force), invocation.json);
  return ExitStatus::success;
}

}  // namespace zombs
