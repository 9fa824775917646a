#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "messages/values/values.hpp"
#include "tools/cli/commands/command.hpp"

namespace zombs {

struct SoakOptions {
  std::vector<std::string> levels;  ///< None for all that are shipped.
  std::uint64_t seed = 1;           ///< The first.
  std::uint32_t runs = 1;           ///< Of each level.
  Ticks ticks = 60 * ticks_per_second;
  std::filesystem::path with;  ///< A scenario whose rules, faults and sends every run has too.
  std::filesystem::path out = ".";
};

ExitStatus run(const SoakOptions& options, const Invocation& invocation);

}  // namespace zombs
