#pragma once

#include <string>

#include "tools/commands/command.hpp"

namespace zombs {

struct BenchOptions {
  std::string name;
};

ExitStatus run(const BenchOptions& options, const Invocation& invocation);

}  // namespace zombs
