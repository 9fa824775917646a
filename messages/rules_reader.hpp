#pragma once

#include "messages/codec/value.hpp"
#include "messages/rules.hpp"

namespace zombs {

/// Throws BadInput for a figure that is missing, unknown or out of range.
Rules read_rules(const Value& file);

}  // namespace zombs
