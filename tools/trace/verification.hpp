#pragma once

#include "actors/app/replayer.hpp"
#include "tools/trace/difference.hpp"

namespace zombs {

/// Runs on to the end, or to where the game parts from its recording, which is the `left`. Throws
/// BadInput.
std::optional<Difference> verify(Replayer& replayer);

}  // namespace zombs
