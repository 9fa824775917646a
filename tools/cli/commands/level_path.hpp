#pragma once

#include <filesystem>

#include "tools/cli/commands/command.hpp"

namespace zombs {

struct LevelPathOptions {
  std::filesystem::path map;
  std::filesystem::path queries;
};

ExitStatus run(const LevelPathOptions& options, const Invocation& invocation);

}  // namespace zombs
