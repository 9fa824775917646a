#pragma once

#include <string>

#include "tools/cli/commands/command.hpp"

namespace zombs {

struct WorkerOptions {
  std::string game;  ///< As HOST:PORT.
  std::string secret;
};

ExitStatus run(const WorkerOptions& options, const Invocation& invocation);

}  // namespace zombs
