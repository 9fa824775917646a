#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "tools/commands/command.hpp"

namespace zombs {

struct TraceOptions {
  std::filesystem::path recording;
  std::vector<std::string> types;
  std::string from = "*";
  std::string to = "*";
  std::string ticks = ":";
  std::optional<std::int64_t> why;
};

ExitStatus run(const TraceOptions& options, const Invocation& invocation);

}  // namespace zombs
