#include <array>
#include <cstring>
#include <string>

#include <fmt/core.h>

#include "assets/loaders/image.hpp"
#include "messages/text/bad_input.hpp"

namespace zombs::assets {
namespace {

struct PcxHeader {
  std::uint8_t maker, version, is_packed, bits;
  std::uint16_t left, top, right, bottom;
  std::array<std::uint8_t, 53> unused;
  std::uint8_t planes;
  std::uint16_t row_bytes;  ///< Of one plane, with its padding.
  std::array<std::uint8_t, 60> filler;
};
static_assert(sizeof(PcxHeader) == 128);

/// Stops at `wanted` bytes, or where `packed` ends.
std::string unpack_runs(std::string_view packed, std::size_t wanted) {
  constexpr unsigned run_mark = 0xC0;
  std::string bytes;
  for (std::size_t at = 0; at < packed.size() && bytes.size() < wanted; ++at) {
    const auto byte = static_cast<std::uint8_t>(packed[at]);
    if (byte < run_mark) {
      bytes += packed[at];
    } else if (++at < packed.size()) {
      bytes.append(byte - run_mark, packed[at]);
    }
  }
  return bytes;
}

/// Removes the palette from the end of `body`. It is empty if there is none, and the image is then
/// greyscale.
std::string_view take_palette(std::string_view& body) {
  constexpr char palette_mark = 12;
  constexpr std::size_t marked_bytes = 1 + 256 * 3;
  if (body.size() < marked_bytes || body[body.size() - marked_bytes] != palette_mark) return {};
  const std::string_view palette = body.substr(body.size() - marked_bytes + 1);
  body.remove_suffix(marked_bytes);
  return palette;
}

}  // namespace

bool is_pcx(std::string_view file) {
  constexpr char maker = 10;
  constexpr unsigned char last_version = 5;
  return file.size() > 2 && file[0] == maker && static_cast<unsigned char>(file[1]) <= last_version;
}

Image decode_pcx(std::string_view name, std::string_view file) {
  PcxHeader header{};
  if (file.size() < sizeof header) throw BadInput(name, "is cut short in its header");
  std::memcpy(&header, file.data(), sizeof header);
  const int planes = header.planes;
  if (header.bits != 8 || (planes != 1 && planes != 3 && planes != 4)) {
    throw BadInput(name, fmt::format("has {} planes of {} bits; a PCX image needs 1, 3 or 4 of 8",
                                     planes, header.bits));
  }
  Image image{header.right - header.left + 1, header.bottom - header.top + 1};
  if (image.width < 1 || image.height < 1 || header.row_bytes < image.width) {
    throw BadInput(name, fmt::format("has a damaged header: {} x {} pixels in rows of {} bytes",
                                     image.width, image.height, header.row_bytes));
  }
  check_image_size(name, image);

  std::string_view body = file.substr(sizeof header);
  const std::string_view palette = planes == 1 ? take_palette(body) : "";
  const std::size_t row_bytes = std::size_t{header.row_bytes} * planes;
  const std::size_t wanted = row_bytes * image.height;
  const std::string rows = header.is_packed != 0 ? unpack_runs(body, wanted) : std::string(body);
  if (rows.size() < wanted) {
    throw BadInput(name, fmt::format("is cut short: it has {} rows of {}", rows.size() / row_bytes,
                                     image.height));
  }

  image.rgba.reserve(std::size_t{4} * image.width * image.height);
  for (int row = 0; row < image.height; ++row) {
    for (int column = 0; column < image.width; ++column) {
      const auto in_plane = [&](int plane) -> std::uint8_t {
        return rows[row * row_bytes + plane * header.row_bytes + column];
      };
      for (int channel = 0; channel < 3; ++channel) {
        const std::uint8_t value = in_plane(planes == 1 ? 0 : channel);
        image.rgba.push_back(palette.empty() ? value : palette[3 * value + channel]);
      }
      image.rgba.push_back(planes == 4 ? in_plane(3) : 255);
    }
  }
  return image;
}

}  // namespace zombs::assets
