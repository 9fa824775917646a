#pragma once

namespace zombs::cli {

/// The whole of `zombs`. Returns the exit status.
int run_windowed_program(int count, const char* const* arguments);

}  // namespace zombs::cli
