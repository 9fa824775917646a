#pragma once

#include "tools/replay/difference.hpp"
#include "tools/replay/replayer.hpp"

namespace zombs {

/// Runs on to the end, or to where the game parts from its recording, which is the `left`. Throws
/// BadInput.
std::optional<Difference> verify(Replayer& replayer);

}  // namespace zombs
