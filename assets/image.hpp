#pragma once

#include <cstdint>
#include <filesystem>
#include <vector>

namespace zombs {

/// Eight-bit RGBA pixels, row by row from the top.
struct Image {
  int width = 0;
  int height = 0;
  std::vector<std::uint8_t> rgba;
};

inline constexpr int max_image_side = 8192;

/// Reads a PNG, JPEG or BMP file. Throws BadInput.
Image load_image(const std::filesystem::path& path);

void save_png(const std::filesystem::path& path, const Image& image);

}  // namespace zombs
