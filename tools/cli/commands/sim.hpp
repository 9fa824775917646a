#pragma once

#include "actors/app/game_options.hpp"
#include "tools/cli/commands/command.hpp"

namespace zombs {

struct SimOptions {
  GameOptions game;
};

ExitStatus run(const SimOptions& options, const Invocation& invocation);

}  // namespace zombs
