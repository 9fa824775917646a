#pragma once

#include <string>
#include <vector>

#include "tools/bench/benchmarks.hpp"
#include "tools/cli/commands/asset_commands.hpp"
#include "tools/cli/commands/game_commands.hpp"
#include "tools/cli/commands/log_commands.hpp"

namespace zombs::cli {

/// All that the command line does with a window, OpenGL or sound. Only `zombs` has an
/// implementation, in tools/cli/windowed/, so the other commands are compiled once and link no
/// graphics or sound.
class WindowedCommands {
public:
  virtual ~WindowedCommands() = default;

  /// Whether there is a real screen. The program stays connected to it from then on.
  virtual bool has_screen() = 0;
  /// Shows an error in a box, and waits until that is closed.
  virtual void show_error(const std::string& text) = 0;

  // Whole commands. Like the rest, they throw BadInput.
  /// `zombs` with no command, which opens the title screen.
  virtual ExitStatus run(const render::WindowOptions& options, const Invocation& invocation) = 0;
  virtual ExitStatus run(const PlayOptions& options, const Invocation& invocation) = 0;
  virtual ExitStatus run(const EditOptions& options, const Invocation& invocation) = 0;
  virtual ExitStatus run(const ModelViewOptions& options, const Invocation& invocation) = 0;

  // The parts of commands that can also do without a window.
  virtual void join(const JoinOptions& options, const Invocation& invocation) = 0;
  virtual void watch(const ReplayOptions& options, const Invocation& invocation) = 0;
  virtual std::vector<bench::BenchRow> bench_render(const Invocation& invocation) = 0;
  /// Reads a file as the mixer would, only to see whether it can.
  virtual void decode_sound(const std::filesystem::path& file) = 0;
};

}  // namespace zombs::cli
