#include "actors/bus/workers/worker.hpp"

#include <spdlog/spdlog.h>

#include "actors/game/roles.hpp"
#include "actors/storage/format.hpp"
#include "tools/cli/commands/game_commands.hpp"

namespace zombs {

/// A worker has nothing to save, so it catches no interrupt. The game goes on without it.
ExitStatus run(const WorkerOptions& options, const Invocation& invocation) {
  const TcpAddress game = TcpAddress::parse(options.game);
  Runtime runtime(invocation.threads);
  const std::uint64_t rounds =
      work_for_game(game, build_id(), options.secret, runtime, all_roles());
  spdlog::info("the game has ended, after {} rounds here", rounds);
  if (invocation.json) fmt::print("{{\"rounds\":{}}}\n", rounds);
  return ExitStatus::success;
}

}  // namespace zombs
