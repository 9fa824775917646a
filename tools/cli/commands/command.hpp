#pragma once

// What all commands share. Each has a struct of options, which tools/cli/parser/ fills, and an
// overload of `run`, which returns the exit status or throws BadInput.

#include <string_view>

#include "actors/app/data_folder.hpp"
#include "messages/text/bad_input.hpp"
#include "tools/cli/commands/exit_status.hpp"

namespace zombs::cli {

class WindowedCommands;

/// The error of `zombs-server` for a command or a flag that needs a window.
[[noreturn]] inline void refuse_window(std::string_view command_or_flag) {
  throw BadInput(command_or_flag, "needs a window, which zombs-server cannot open; use 'zombs'");
}

struct Invocation {
  app::DataFolder data;
  bool json = false;  ///< Standard output is to be JSON alone.
  unsigned threads = 1;
  bool force = false;  ///< An output may replace what it would otherwise refuse to.
  WindowedCommands* windowed = nullptr;  ///< Null in `zombs-server`.

  /// Throws BadInput in `zombs-server`.
  WindowedCommands& windowed_for(std::string_view command_or_flag) const {
    if (windowed == nullptr) refuse_window(command_or_flag);
    return *windowed;
  }
};

}  // namespace zombs::cli
