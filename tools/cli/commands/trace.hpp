#pragma once

#include <filesystem>
#include <optional>
#include <string>

#include "tools/cli/commands/command.hpp"
#include "tools/trace/message_filter.hpp"

namespace zombs {

ZOMBS_ENUM(TraceFormat, lines, perfetto, mermaid)

struct TraceOptions {
  std::filesystem::path recording;
  FilterOptions filter;
  std::optional<std::int64_t> why;
  std::optional<std::int64_t> effects;
  std::string state;
  std::optional<Ticks> tick;
  TraceFormat format = TraceFormat::lines;
  bool statistics = false;
  bool follow = false;
};

ExitStatus run(const TraceOptions& options, const Invocation& invocation);

}  // namespace zombs
