#pragma once

#include <filesystem>

#include "tools/cli/commands/command.hpp"

namespace zombs {

struct DiffOptions {
  std::filesystem::path left;
  std::filesystem::path right;
};

ExitStatus run(const DiffOptions& options, const Invocation& invocation);

}  // namespace zombs
