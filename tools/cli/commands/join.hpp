#pragma once

#include "actors/app/connection.hpp"
#include "render/window_options.hpp"

namespace zombs {

struct JoinOptions {
  JoinTerms terms;
  WindowOptions window;
  std::filesystem::path screenshot;
};

ExitStatus run(const JoinOptions& options, const Invocation& invocation);

}  // namespace zombs
