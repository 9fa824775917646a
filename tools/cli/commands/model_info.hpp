#pragma once

#include "tools/cli/commands/command.hpp"

namespace zombs {

struct ModelInfoOptions {
  std::filesystem::path file;
};

ExitStatus run(const ModelInfoOptions& options, const Invocation& invocation);

}  // namespace zombs
