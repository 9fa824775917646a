#pragma once

#include <filesystem>
#include <optional>
#include <string>

#include "actors/io/remote/message_filter.hpp"
#include "tools/cli/commands/command.hpp"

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
