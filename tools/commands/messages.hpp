#pragma once

#include "tools/commands/command.hpp"

namespace zombs {

struct MessagesOptions {};

ExitStatus run(const MessagesOptions& options, const Invocation& invocation);

}  // namespace zombs
