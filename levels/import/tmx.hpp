#pragma once

#include <string>
#include <string_view>

#include "messages/codec/value.hpp"

namespace zombs {

/// Parses a map, a tileset or a template in Tiled's XML into the tree that its JSON would give,
/// but that numbers and flags stay text, and tiles that are not in Base64 are one text of CSV.
/// Throws BadInput.
Value parse_tmx(std::string_view text, const std::string& source);

}  // namespace zombs
