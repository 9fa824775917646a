#pragma once

#include "actors/app/hosting.hpp"

namespace zombs {

ExitStatus run(const ServeOptions& options, const Invocation& invocation);

}  // namespace zombs
