#pragma once

#include "tools/commands/window_options.hpp"

namespace zombs {

struct EditOptions {
  std::string level;  ///< With none, a new one.
  WindowOptions window;
};

ExitStatus run(const EditOptions& options, const Invocation& invocation);

}  // namespace zombs
