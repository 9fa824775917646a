#pragma once

#include <filesystem>

#include "messages/codec/value.hpp"
#include "messages/rules.hpp"

namespace zombs {

/// Both throw BadInput for a figure that is missing, unknown or out of range.
Rules read_rules(const Value& file);
Rules load_rules(const std::filesystem::path& path);

}  // namespace zombs
