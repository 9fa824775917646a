#pragma once

// What all commands share. Each has a struct of options, which tools/cli/ fills, and an
// overload of `run`, which returns the exit status or throws BadInput.

#include "actors/app/data_folder.hpp"

namespace zombs {

enum class ExitStatus { success = 0, check_failed = 1, bad_input = 2, bug = 70, interrupted = 130 };

struct Invocation {
  DataFolder data;
  bool json = false;  ///< Standard output is to be JSON alone.
  unsigned threads = 1;
  bool force = false;  ///< An output may replace what it would otherwise refuse to.
};

}  // namespace zombs
