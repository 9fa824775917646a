#pragma once

#include "tools/cli/commands/command.hpp"

namespace zombs {

struct MessagesOptions {
  bool markdown = false;
};

ExitStatus run(const MessagesOptions& options, const Invocation& invocation);

}  // namespace zombs
