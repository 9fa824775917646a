#pragma once

#include "render/render_actor.hpp"
#include "tools/commands/game_options.hpp"

namespace zombs {

struct PlayOptions {
  GameOptions game;
  RenderOptions render;
  bool autopilot = false;
  std::filesystem::path screenshot;
};

ExitStatus run(const PlayOptions& options, const Invocation& invocation);

}  // namespace zombs
