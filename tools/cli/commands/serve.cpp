#include <fmt/core.h>

#include "messages/codec/json.hpp"
#include "messages/codec/value_writer.hpp"
#include "messages/system/interrupt.hpp"
#include "tools/cli/commands/game_commands.hpp"
#include "tools/cli/commands/launch.hpp"

namespace zombs {

ExitStatus run(const ServeOptions& options, const Invocation& invocation) {
  catch_interrupts();
  survive_broken_pipes();
  const GameServer::Result result =
      GameServer(options, plan_game(options.game, invocation, Pilot::guest), invocation.threads)
          .run();
  if (invocation.json) {
    Value report = to_value(result.summary);
    report.set("scores", to_value(result.scores));
    fmt::print("{}\n", to_json(report));
  } else {
    print_scores(result.scores);
    print_summary(result.summary, false);
  }
  return ExitStatus::success;
}

}  // namespace zombs
