#pragma once

#include "messages/codec/value.hpp"
#include "messages/values/values.hpp"
#include "tools/shrink/condition.hpp"

namespace zombs {

/// Makes a scenario's table as small as it can while it still meets the condition, which it does at
/// `met_at`. It removes ticks, sends, things, keys, rows and columns of the level, and the pauses
/// between sends, and gives up after `tries` attempts. The expectations stay as they are.
Value shrunk(Value scenario, Ticks met_at, const Condition& condition, int tries);

}  // namespace zombs
