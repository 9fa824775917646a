#include <algorithm>
#include <limits>

#include <fmt/core.h>
#include <sodium/utils.h>
#include <zlib.h>
#include <zstd.h>
#include <zstd_errors.h>

#include "levels/import/tiled_parsing.hpp"
#include "messages/text/number.hpp"

namespace zombs::editing {
namespace {

constexpr std::size_t bytes_per_tile = 4;
constexpr std::uint32_t largest_flagged_id = std::numeric_limits<std::uint32_t>::max();
constexpr const char* white_space = " \t\r\n";

class TileDecoder {
public:
  TileDecoder(const Value& layer, const Value& data, std::size_t count)
      : layer_(layer), data_(data), count_(count) {}

  std::vector<std::uint32_t> tiles() const {
    std::vector<std::uint32_t> ids = flagged_ids();
    if (ids.size() != count_) fail(fmt::format("has {} tiles in place of {}", ids.size(), count_));
    for (std::uint32_t& id : ids) id &= last_tile_id;
    return ids;
  }

private:
  using Bytes = std::vector<unsigned char>;

  std::string setting(std::string_view key) const {
    const Value* value = layer_.find(key);
    return value != nullptr ? value->as_text() : "";
  }

  [[noreturn]] void fail(std::string_view cause) const {
    throw BadInput(*data_.source, data_.place,
                   fmt::format("the layer '{}' {}", setting("name"), cause));
  }

  [[noreturn]] void fail_for_excess() const {
    fail(fmt::format("has more than its {} tiles", count_));
  }

  std::vector<std::uint32_t> flagged_ids() const {
    if (data_.shape == Value::Shape::list) return from_list();
    const std::string encoding = setting("encoding");
    if (encoding == "csv") return from_csv();
    if (encoding == "base64" || encoding.empty()) return from_bytes(inflated(from_base64()));
    fail(fmt::format("has the encoding '{}'; expected csv or base64", encoding));
  }

  std::vector<std::uint32_t> from_list() const {
    std::vector<std::uint32_t> ids;
    ids.reserve(data_.items.size());
    for (const Value& id : data_.items) {
      if (id.shape != Value::Shape::integer || id.integer < 0 || id.integer > largest_flagged_id) {
        fail(fmt::format("has no tile's id in place {}", ids.size() + 1));
      }
      ids.push_back(static_cast<std::uint32_t>(id.integer));
    }
    return ids;
  }

  std::vector<std::uint32_t> from_csv() const {
    constexpr std::string_view separators = ", \t\r\n";
    const std::string_view text = data_.as_text();
    std::vector<std::uint32_t> ids;
    for (std::size_t at = 0; (at = text.find_first_not_of(separators, at)) != text.npos;) {
      const std::string_view field = text.substr(at, text.find_first_of(separators, at) - at);
      const auto id = parse_number<std::uint32_t>(field, 0, largest_flagged_id);
      if (!id) fail(fmt::format("has no tile's id in place {}", ids.size() + 1));
      ids.push_back(*id);
      at += field.size();
    }
    return ids;
  }

  Bytes from_base64() const {
    const std::string& text = data_.as_text();
    Bytes bytes(text.size() + 1);
    std::size_t size = 0;
    if (sodium_base642bin(bytes.data(), bytes.size(), text.data(), text.size(), white_space, &size,
                          nullptr, sodium_base64_VARIANT_ORIGINAL) != 0) {
      fail("is not valid Base64");
    }
    bytes.resize(size);
    return bytes;
  }

  Bytes inflated(Bytes packed) const {
    const std::string compression = setting("compression");
    if (compression.empty()) return packed;
    if (compression == "zlib" || compression == "gzip") return from_zlib(std::move(packed));
    if (compression == "zstd") return from_zstd(packed);
    fail(fmt::format("has the compression '{}'; expected gzip, zlib or zstd", compression));
  }

  Bytes from_zlib(Bytes packed) const {
    constexpr int either_header = 32;
    // The extra byte distinguishes data that is too long from data that is cut short.
    Bytes bytes(count_ * bytes_per_tile + 1);
    z_stream stream{.next_in = packed.data(),
                    .avail_in = static_cast<uInt>(packed.size()),
                    .next_out = bytes.data(),
                    .avail_out = static_cast<uInt>(bytes.size())};
    if (inflateInit2(&stream, MAX_WBITS + either_header) != Z_OK) throw std::bad_alloc();
    const int result = inflate(&stream, Z_FINISH);
    const std::string cause = stream.msg != nullptr ? stream.msg : "it is cut short";
    inflateEnd(&stream);
    if (stream.avail_out == 0) fail_for_excess();
    if (result != Z_STREAM_END) fail("cannot be decompressed: " + cause);
    bytes.resize(stream.total_out);
    return bytes;
  }

  Bytes from_zstd(const Bytes& packed) const {
    Bytes bytes(count_ * bytes_per_tile);
    const std::size_t size =
        ZSTD_decompress(bytes.data(), bytes.size(), packed.data(), packed.size());
    if (ZSTD_getErrorCode(size) == ZSTD_error_dstSize_tooSmall) fail_for_excess();
    if (ZSTD_isError(size) != 0) {
      fail(fmt::format("cannot be decompressed: {}", ZSTD_getErrorName(size)));
    }
    bytes.resize(size);
    return bytes;
  }

  std::vector<std::uint32_t> from_bytes(const Bytes& bytes) const {
    if (bytes.size() % bytes_per_tile != 0) fail("ends in the middle of a tile");
    std::vector<std::uint32_t> ids(bytes.size() / bytes_per_tile);
    for (std::size_t i = 0; i < bytes.size(); ++i) {
      ids[i / bytes_per_tile] |= std::uint32_t{bytes[i]} << (8 * (i % bytes_per_tile));
    }
    return ids;
  }

  const Value& layer_;
  const Value& data_;
  std::size_t count_;
};

}  // namespace

std::vector<std::uint32_t> decode_tiles(const Value& layer, const Value& data, std::size_t count) {
  return TileDecoder(layer, data, count).tiles();
}

}  // namespace zombs::editing
