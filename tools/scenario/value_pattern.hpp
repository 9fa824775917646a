#pragma once

// What a scenario writes for a message's body or an actor's state: only some of the fields, with
// ranges for numbers and patterns for addresses.

#include <string_view>

#include "messages/codec/value.hpp"

namespace zombs {

bool value_matches(const Value& wanted, const Value& actual, float tolerance);

/// A plain value that `wanted` would match, at the `min` or `max` end of its ranges, for the codec
/// to check. Throws BadInput for a bad range.
Value example_of(const Value& wanted, std::string_view end);

/// A table's `tolerance`. Throws BadInput.
float read_tolerance(const Value& table, float otherwise);

}  // namespace zombs
