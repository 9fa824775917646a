#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "messages/codec/value.hpp"

namespace zombs::editing {

/// Parses a map, a tileset or a template in Tiled's XML into the tree that its JSON would give,
/// but that numbers and flags stay text, and tiles that are not in Base64 are one text of CSV.
/// Throws BadInput.
Value parse_tmx(std::string_view text, const std::string& source);

/// The bits above it say how a tile is flipped or turned.
inline constexpr std::uint32_t last_tile_id = 0x0fffffff;

/// The ids, without their flip flags, in the `data` of a Tiled layer or of one of its chunks. It
/// must hold just `count`, and no more than that is ever inflated. Throws BadInput.
std::vector<std::uint32_t> decode_tiles(const Value& layer, const Value& data, std::size_t count);

}  // namespace zombs::editing
