#pragma once

#include "tools/cli/commands/command.hpp"

namespace zombs {

/// Parses the arguments and runs the command that they name. Throws BadInput.
ExitStatus run_command_line(int count, const char* const* arguments);

}  // namespace zombs
