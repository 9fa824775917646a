// The commands that serve games, look for them, and lend them a processor.

#include <fmt/core.h>
#include <spdlog/spdlog.h>

#include "actors/bus/workers/worker.hpp"
#include "actors/game/roles.hpp"
#include "actors/storage/format.hpp"
#include "messages/codec/json.hpp"
#include "messages/codec/value_writer.hpp"
#include "messages/system/interrupt.hpp"
#include "tools/cli/commands/game_commands.hpp"
#include "tools/cli/commands/launch.hpp"
#include "tools/scenario/scenario_file.hpp"

namespace zombs::cli {
namespace {

/// Every level is read now, so that a bad one does not end the server hours later.
std::vector<app::ServedLevel> plan_rotation(const app::ServeOptions& options,
                                            const Invocation& invocation) {
  app::GameOptions game = options.game;
  if (options.rotation.empty()) {
    if (game.level.empty())
      throw BadInput("command line", "LEVEL is required, or a --config with levels; see --help");
    return {{game.level, plan_game(game, invocation, app::Pilot::guest)}};
  }
  std::vector<app::ServedLevel> rotation;
  for (const Value& name : options.rotation) {
    try {
      game.level = invocation.data.levels().find(name.text, scenario::folder_of(name)).string();
      rotation.push_back({name.text, plan_game(game, invocation, app::Pilot::guest)});
    } catch (const BadInput& error) {
      name.reject(error.what());
    }
  }
  return rotation;
}

}  // namespace

ExitStatus run(const app::ServeOptions& options, const Invocation& invocation) {
  system::catch_interrupts();
  system::survive_broken_pipes();
  const app::GameServer::Result result =
      app::GameServer(options, plan_rotation(options, invocation), invocation.threads).run();
  if (invocation.json) {
    Value report = to_value(result.summary);
    report.set("scores", to_value(result.scores));
    fmt::print("{}\n", to_json(report));
  } else {
    app::print_scores(result.scores);
    app::print_summary(result.summary, false);
  }
  return ExitStatus::success;
}

ExitStatus run(const FindOptions& options, const Invocation& invocation) {
  const std::vector<network::FoundGame> games =
      network::find_games(network::Endpoint::named(options.address, network::default_port));
  if (games.empty()) spdlog::info("no game was found");
  for (const auto& [address, advert] : games) {
    if (invocation.json) {
      Value line = to_value(advert);
      line.set("address", to_value(address));
      fmt::print("{}\n", to_json(line));
      continue;
    }
    fmt::print("{}  {} ({}), {} of {} places taken{}{}\n", address, advert.level,
               name_of(advert.mode), advert.people, advert.places,
               advert.has_password ? ", with a password" : "",
               advert.version == storage::build_id() ? "" : ", of another version");
  }
  return ExitStatus::success;
}

/// A worker has nothing to save, so it catches no interrupt. The game goes on without it.
ExitStatus run(const WorkerOptions& options, const Invocation& invocation) {
  const system::TcpAddress game = system::TcpAddress::parse(options.game);
  bus::Runtime runtime(invocation.threads);
  const std::uint64_t rounds =
      bus::work_for_game(game, storage::build_id(), options.secret, runtime, game::all_roles());
  spdlog::info("the game has ended, after {} rounds here", rounds);
  if (invocation.json) fmt::print("{{\"rounds\":{}}}\n", rounds);
  return ExitStatus::success;
}

}  // namespace zombs::cli
