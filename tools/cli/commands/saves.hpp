#pragma once

#include "tools/cli/commands/command.hpp"

namespace zombs {

struct SavesOptions {};

ExitStatus run(const SavesOptions& options, const Invocation& invocation);

}  // namespace zombs
