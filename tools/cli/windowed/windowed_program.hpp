#pragma once

namespace zombs {

/// The whole of `zombs`. Returns the exit status.
int run_windowed_program(int count, const char* const* arguments);

}  // namespace zombs
