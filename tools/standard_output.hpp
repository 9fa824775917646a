#pragma once

#include <poll.h>
#include <unistd.h>

namespace zombs {

/// False once standard output is a pipe that nobody reads any more. A command that may go on for
/// long without printing asks this, so that it ends with the rest of its pipeline.
inline bool output_has_reader() {
  pollfd output{STDOUT_FILENO, 0, 0};
  return poll(&output, 1, 0) <= 0;
}

}  // namespace zombs
