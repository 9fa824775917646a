#pragma once

#include <string>

#include "messages/codec/value.hpp"

namespace zombs {

/// Writes a scenario's table as the TOML that a person would write. Empty values are left out.
std::string scenario_text(const Value& scenario);

}  // namespace zombs
