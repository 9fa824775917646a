#pragma once

#include <filesystem>

#include "tools/commands/command.hpp"

namespace zombs {

struct ReplayOptions {
  std::filesystem::path recording;
};

/// Simulates a recording again from its inputs, and compares every message and the final hash.
ExitStatus run(const ReplayOptions& options, const Invocation& invocation);

}  // namespace zombs
