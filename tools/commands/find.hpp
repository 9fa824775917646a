#pragma once

#include "actors/network/finder.hpp"
#include "tools/commands/command.hpp"

namespace zombs {

struct FindOptions {
  std::string address{everybody_nearby};
};

ExitStatus run(const FindOptions& options, const Invocation& invocation);

}  // namespace zombs
