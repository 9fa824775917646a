#pragma once

#include "messages/codec/value.hpp"
#include "messages/values/values.hpp"
#include "tools/shrink/conditions.hpp"

namespace zombs {

/// Takes from a scenario's table for as long as it still meets the condition, which it does at
/// `met_at`: ticks, sends, things, keys, rows and columns of the level, and the pauses between
/// sends. It gives up after so many `tries`. The expectations stay as they are.
Value shrunk(Value scenario, Ticks met_at, const Condition& condition, int tries);

}  // namespace zombs
