#pragma once

#include "actors/app/game_options.hpp"
#include "render/window_options.hpp"
#include "tools/cli/commands/command.hpp"

namespace zombs {

struct PlayOptions {
  GameOptions game;
  WindowOptions window;
  bool autopilot = false;
  std::filesystem::path screenshot;
};

/// `zombs` with no command, which opens the title.
ExitStatus run(const WindowOptions& options, const Invocation& invocation);
ExitStatus run(const PlayOptions& options, const Invocation& invocation);

}  // namespace zombs
