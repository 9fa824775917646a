#pragma once

#include <filesystem>
#include <span>
#include <vector>

#include "messages/codec/value.hpp"
#include "messages/rules/rules.hpp"

namespace zombs {

/// Reads layers of rules, of which later ones win. Throws BadInput that names every value that is
/// missing, unknown or out of range.
Rules read_rules(std::span<const Value> layers);

/// The TOML files of a folder, in the order of their names. Throws BadInput.
std::vector<Value> load_rule_layers(const std::filesystem::path& folder);

inline Rules load_rules(const std::filesystem::path& folder) {
  return read_rules(load_rule_layers(folder));
}

}  // namespace zombs
