#pragma once

#include "tools/commands/window_options.hpp"
#include "tools/online/connection.hpp"

namespace zombs {

struct JoinOptions {
  JoinTerms terms;
  WindowOptions window;
  std::filesystem::path screenshot;
};

ExitStatus run(const JoinOptions& options, const Invocation& invocation);

}  // namespace zombs
