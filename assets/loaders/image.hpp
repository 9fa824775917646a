#pragma once

#include <cstdint>
#include <filesystem>
#include <string_view>
#include <vector>

namespace zombs::assets {

/// Eight-bit RGBA pixels, row by row from the top.
struct Image {
  int width = 0;
  int height = 0;
  std::vector<std::uint8_t> rgba;
};

inline constexpr int max_image_side = 8192;

/// Throws BadInput, with the file's `name`, if a side is over the limit.
void check_image_size(std::string_view name, const Image& image);

/// Reads a PNG, JPEG, BMP or PCX file. Throws BadInput.
Image load_image(const std::filesystem::path& path);

void save_png(const std::filesystem::path& path, const Image& image);

bool is_pcx(std::string_view file);

/// Reads 256 colours, grey, RGB or RGBA. Throws BadInput, with the file's `name`.
Image decode_pcx(std::string_view name, std::string_view file);

}  // namespace zombs::assets
