#pragma once

#include "actors/io/network/finder.hpp"
#include "tools/cli/commands/command.hpp"

namespace zombs {

struct FindOptions {
  std::string address{everybody_nearby};
};

ExitStatus run(const FindOptions& options, const Invocation& invocation);

}  // namespace zombs
