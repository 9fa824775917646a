#pragma once

#include <string>

#include "messages/codec/value.hpp"

namespace zombs {

/// A scenario's table as the TOML that a person would write. What is nothing is left out.
std::string scenario_text(const Value& scenario);

}  // namespace zombs
