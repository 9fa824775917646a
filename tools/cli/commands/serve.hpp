#pragma once

#include "actors/app/game_server.hpp"
#include "tools/cli/commands/command.hpp"

namespace zombs {

ExitStatus run(const ServeOptions& options, const Invocation& invocation);

}  // namespace zombs
