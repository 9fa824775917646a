#pragma once

#include <functional>
#include <optional>

#include "messages/codec/value.hpp"
#include "messages/values.hpp"

namespace zombs {

/// The first tick at which a scenario meets some condition, if it does and can be run at all.
using Condition = std::function<std::optional<Ticks>(const Value& scenario)>;

/// Takes from a scenario's table for as long as it still meets the condition, which it does at
/// `met_at`: ticks, sends, things, keys, rows and columns of the level, and the pauses between
/// sends. It gives up after so many `tries`. The expectations stay as they are.
Value shrunk(Value scenario, Ticks met_at, const Condition& condition, int tries);

}  // namespace zombs
