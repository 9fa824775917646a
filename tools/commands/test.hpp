#pragma once

#include <filesystem>
#include <vector>

#include "tools/commands/command.hpp"

namespace zombs {

struct TestOptions {
  std::vector<std::filesystem::path> paths;
  std::filesystem::path junit;
  std::filesystem::path record;
};

ExitStatus run(const TestOptions& options, const Invocation& invocation);

}  // namespace zombs
