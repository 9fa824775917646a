#pragma once

namespace zombs::cli {

class WindowedCommands;

/// Parses the arguments, runs the command that they name, and returns the exit status. It reports
/// any error itself. Without `windowed`, the program is `zombs-server`.
int run_command_line(int count, const char* const* arguments, WindowedCommands* windowed);

}  // namespace zombs::cli
