#pragma once

#include "actors/app/remote_game.hpp"
#include "render/window_options.hpp"
#include "tools/cli/commands/command.hpp"

namespace zombs {

struct JoinOptions {
  ClientOptions client;
  WindowOptions window;
  std::filesystem::path screenshot;
};

ExitStatus run(const JoinOptions& options, const Invocation& invocation);

}  // namespace zombs
