#pragma once

#include "actors/app/replayer.hpp"
#include "tools/trace/difference.hpp"

namespace zombs::trace {

/// Replays to the end, or to where the game diverges from its recording. The recording is the
/// difference's `left`. Throws BadInput.
std::optional<Difference> verify(app::Replayer& replayer);

}  // namespace zombs::trace
