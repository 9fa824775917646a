#pragma once

#include <filesystem>

#include "messages/codec/toml.hpp"
#include "messages/codec/value.hpp"
#include "messages/rules/rules.hpp"

namespace zombs {

/// Throws BadInput for a value that is missing, unknown or out of range.
Rules read_rules(const Value& file);

/// Reads them from a TOML file. Throws BadInput.
inline Rules load_rules(const std::filesystem::path& path) {
  return read_rules(load_toml(path));
}

}  // namespace zombs
