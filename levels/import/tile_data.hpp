#pragma once

#include <cstdint>
#include <vector>

#include "messages/codec/value.hpp"

namespace zombs {

/// The bits above it say how a tile is flipped or turned.
inline constexpr std::uint32_t last_tile_id = 0x0fffffff;

/// The ids, without their flip flags, in the `data` of a Tiled layer or of one of its chunks. It
/// must hold just `count`, and no more than that is ever inflated. Throws BadInput.
std::vector<std::uint32_t> decode_tiles(const Value& layer, const Value& data, std::size_t count);

}  // namespace zombs
