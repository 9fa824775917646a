#pragma once

#include "actors/bus/context.hpp"

namespace zombs::app {

/// The snapshot that the messages of `round`, which are a whole tick's, make of its `world`. The
/// world state runs as it does in a game, and no other actor does.
Shared<WorldSnapshot> fold_into_snapshot(bus::Round round);

}  // namespace zombs::app
