#pragma once

#include "tools/online/hosting.hpp"

namespace zombs {

ExitStatus run(const ServeOptions& options, const Invocation& invocation);

}  // namespace zombs
