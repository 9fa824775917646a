#pragma once

#include <filesystem>
#include <optional>

#include "actors/io/remote/message_filter.hpp"
#include "tools/cli/commands/command.hpp"

namespace zombs {

struct InjectOptions {
  std::filesystem::path socket;
  int wait_seconds = 0;  ///< For a game to begin listening.
  bool pause = false;
  std::optional<Ticks> step;
  bool resume = false;
  bool follow = false;
  FilterOptions filter;
};

ExitStatus run(const InjectOptions& options, const Invocation& invocation);

}  // namespace zombs
