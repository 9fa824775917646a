#pragma once

#include <filesystem>
#include <optional>
#include <string>

#include "messages/values/values.hpp"
#include "render/window_options.hpp"
#include "tools/cli/commands/command.hpp"

namespace zombs {

struct ReplayOptions {
  std::filesystem::path recording;
  bool verify = false;
  WindowOptions window;
  std::optional<Ticks> tick;         ///< To open at, paused.
  std::string inspect;               ///< An actor to open the inspector on.
  std::filesystem::path screenshot;  ///< Of that tick, in place of a window.
  std::filesystem::path record;      ///< For every message, once control is taken.
};

ExitStatus run(const ReplayOptions& options, const Invocation& invocation);

/// Throws BadInput.
void watch_recording(const ReplayOptions& options, const Invocation& invocation);

}  // namespace zombs
