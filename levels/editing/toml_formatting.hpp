#pragma once

// Formats new values as TOML, in the same way in every locale.

#include <string>
#include <string_view>

#include "messages/codec/value.hpp"

namespace zombs::editing {

/// `indent` is that of the line on which the value begins.
std::string format_toml_value(const Value& value, const std::string& indent = "");
std::string format_toml_key(std::string_view key);

/// Whether a list gets a line for each item, so that a change to one is a change to one line.
bool is_multiline(const Value& list);

/// Whether two values are equal, ignoring their places in a file and their formatting.
bool same_value(const Value& one, const Value& other);

}  // namespace zombs::editing
