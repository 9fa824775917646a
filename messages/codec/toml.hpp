#pragma once

#include <filesystem>
#include <string>
#include <string_view>

#include "messages/codec/value.hpp"

namespace zombs {

/// Both throw BadInput. `decode<T>` in read.hpp turns the result into a struct.
Value parse_toml(std::string_view text, const std::string& source);
Value load_toml(const std::filesystem::path& path);

}  // namespace zombs
