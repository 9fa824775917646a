#pragma once

#include "render/quality.hpp"
#include "tools/commands/game_options.hpp"

namespace zombs {

/// Those of `zombs` with no command, which opens the title.
struct WindowOptions {
  int width = 1280;
  int height = 720;
  std::optional<Quality> quality;
  bool cel_shading = false;
  bool volumes = false;
};

struct PlayOptions {
  GameOptions game;
  WindowOptions window;
  bool autopilot = false;
  std::filesystem::path screenshot;
};

ExitStatus run(const WindowOptions& options, const Invocation& invocation);
ExitStatus run(const PlayOptions& options, const Invocation& invocation);

}  // namespace zombs
