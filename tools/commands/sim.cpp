#include "tools/commands/sim.hpp"

#include <spdlog/spdlog.h>

#include "tools/interrupt.hpp"

namespace zombs {

ExitStatus run(const SimOptions& options, const Invocation& invocation) {
  catch_interrupts();
  GamePlan plan(options.game, invocation.data);
  plan.start.bots =
      options.game.bots.value_or(plan.script_brings_player() ? 0 : 1 + plan.usual_rivals());
  if (plan.start.bots == 0 && !plan.script_brings_player()) plan.start.people = 1;

  Remote remote(options.game.remote);
  const auto workers = gather_workers(options.game.workers);
  Runtime runtime(invocation.threads);
  RecordedGame game(runtime, plan.setting, plan.script(), options.game.recordings());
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
  print_summary(game.finish(), invocation.json);
  return ExitStatus::success;
}

}  // namespace zombs
