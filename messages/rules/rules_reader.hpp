#pragma once

#include "messages/codec/value.hpp"
#include "messages/rules/rules.hpp"

namespace zombs {

/// Throws BadInput for a value that is missing, unknown or out of range.
Rules read_rules(const Value& file);

}  // namespace zombs
