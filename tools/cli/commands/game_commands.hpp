#pragma once

// The commands that run a game, or a part of one.

#include <filesystem>
#include <optional>
#include <string>

#include "actors/app/game_options.hpp"
#include "actors/app/game_server.hpp"
#include "actors/app/remote_game.hpp"
#include "actors/io/network/discovery.hpp"
#include "render/window_options.hpp"
#include "tools/cli/commands/command.hpp"

namespace zombs::cli {

struct PlayOptions {
  app::GameOptions game;
  render::WindowOptions window;
  bool autopilot = false;
  std::filesystem::path screenshot;
  render::FrameSeries frames;
};

struct SimOptions {
  app::GameOptions game;
};

struct SavesOptions {};

struct JoinOptions {
  app::ClientOptions client;
  render::WindowOptions window;
  std::filesystem::path screenshot;
};

/// What `join` prints at its end.
void print_client_summary(const app::RemoteGame& game, bool json);

struct FindOptions {
  std::string address{network::broadcast_address};
};

struct WorkerOptions {
  std::string game;  ///< As HOST:PORT.
  std::string secret;
};

ZOMBS_ENUM(Benchmark, bus, horde, memory, paced, path, record, render, workers)

struct BenchOptions {
  Benchmark benchmark{};
  std::filesystem::path grids = "../shared/data/grids";
};

ExitStatus run(const SimOptions& options, const Invocation& invocation);
ExitStatus run(const SavesOptions& options, const Invocation& invocation);
ExitStatus run(const app::ServeOptions& options, const Invocation& invocation);
ExitStatus run(const JoinOptions& options, const Invocation& invocation);
ExitStatus run(const FindOptions& options, const Invocation& invocation);
ExitStatus run(const WorkerOptions& options, const Invocation& invocation);
ExitStatus run(const BenchOptions& options, const Invocation& invocation);

}  // namespace zombs::cli
