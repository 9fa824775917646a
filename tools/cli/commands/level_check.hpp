#pragma once

#include <string>

#include "tools/cli/commands/command.hpp"

namespace zombs {

struct LevelCheckOptions {
  std::string level;
};

ExitStatus run(const LevelCheckOptions& options, const Invocation& invocation);

}  // namespace zombs
