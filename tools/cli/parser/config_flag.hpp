#pragma once

#include "tools/cli/parser/command_list.hpp"

namespace zombs::cli {

/// Adds `--config`, whose file stands in for the flags that are not typed.
void add_config_flag(CommandList& list, CLI::App& command, app::ServeOptions& serve);

}  // namespace zombs::cli
