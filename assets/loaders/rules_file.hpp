#pragma once

#include <filesystem>

#include "messages/codec/toml.hpp"
#include "messages/rules/rules_reader.hpp"

namespace zombs {

/// Throws BadInput.
inline Rules load_rules(const std::filesystem::path& path) {
  return read_rules(load_toml(path));
}

}  // namespace zombs
