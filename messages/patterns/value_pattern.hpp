#pragma once

// Patterns for a message's body or an actor's state. A pattern names only some of the fields, and
// may give ranges for numbers and wildcards for addresses.

#include <string>

#include "messages/codec/value.hpp"
#include "messages/patterns/constraints.hpp"

namespace zombs {

/// `wanted` must have passed `check_pattern`.
bool value_matches(const Value& wanted, const Value& actual, float tolerance);

/// Throws BadInput unless `wanted` can match some value of `schema`. Its condition on each field is
/// added to `constraints`, under `path`.
void check_pattern(const Value& wanted, const Schema& schema, float tolerance,
                   Constraints& constraints, const std::string& path = {});

/// Reads a table's `tolerance`. Throws BadInput.
float read_tolerance(const Value& table, float otherwise);

}  // namespace zombs
