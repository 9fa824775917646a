#pragma once

#include "render/window_options.hpp"
#include "tools/cli/commands/command.hpp"

namespace zombs {

struct EditOptions {
  std::string level;               ///< With none, a new one.
  std::vector<std::string> walls;  ///< The layers of a Tiled map that hold its walls.
  WindowOptions window;
};

ExitStatus run(const EditOptions& options, const Invocation& invocation);

}  // namespace zombs
