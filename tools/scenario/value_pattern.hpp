#pragma once

// What a scenario writes for a message's body or an actor's state: only some of the fields, with
// ranges for numbers and patterns for addresses.

#include <string>

#include "messages/codec/value.hpp"
#include "tools/trace/constraints.hpp"

namespace zombs {

/// `wanted` must have passed `check_pattern`.
bool value_matches(const Value& wanted, const Value& actual, float tolerance);

/// Throws BadInput unless `wanted` matches some value of `schema`. What it asks of each field joins
/// `constraints`, under `path`.
void check_pattern(const Value& wanted, const Schema& schema, float tolerance,
                   Constraints& constraints, const std::string& path = {});

/// A table's `tolerance`. Throws BadInput.
float read_tolerance(const Value& table, float otherwise);

}  // namespace zombs
