#include "assets/loaders/image.hpp"

#include <cstdlib>
#include <memory>

#include <fmt/core.h>
#include <stb/stb_image.h>
#include <stb/stb_image_write.h>

#include "messages/system/files.hpp"
#include "messages/text/bad_input.hpp"

namespace zombs::assets {
namespace {

constexpr int rgba_channels = 4;
constexpr std::size_t max_image_bytes = 256 * system::mebibyte;

}  // namespace

void check_image_size(std::string_view name, const Image& image) {
  // A BMP that runs from the top down has a negative height.
  if (image.width <= max_image_side && std::abs(std::int64_t{image.height}) <= max_image_side)
    return;
  throw BadInput(name, fmt::format("is {} x {} pixels; the limit is {} a side", image.width,
                                   image.height, max_image_side));
}

Image load_image(const std::filesystem::path& path) {
  const std::string file = system::read_file(path, max_image_bytes);
  if (is_pcx(file)) return decode_pcx(path.string(), file);
  const auto* bytes = reinterpret_cast<const stbi_uc*>(file.data());
  const int size = static_cast<int>(file.size());
  Image image;
  if (stbi_info_from_memory(bytes, size, &image.width, &image.height, nullptr) != 0) {
    check_image_size(path.string(), image);
  }
  const std::unique_ptr<stbi_uc, decltype(&stbi_image_free)> pixels(
      stbi_load_from_memory(bytes, size, &image.width, &image.height, nullptr, rgba_channels),
      stbi_image_free);
  if (!pixels) {
    throw BadInput(path.string(),
                   fmt::format("is not a readable image: {}", stbi_failure_reason()));
  }
  image.rgba.assign(pixels.get(), pixels.get() + image.width * image.height * rgba_channels);
  return image;
}

void save_png(const std::filesystem::path& path, const Image& image) {
  std::string file;
  const auto append = [](void* to, void* bytes, int size) {
    static_cast<std::string*>(to)->append(static_cast<const char*>(bytes), size);
  };
  if (stbi_write_png_to_func(append, &file, image.width, image.height, rgba_channels,
                             image.rgba.data(), image.width * rgba_channels) == 0) {
    throw std::bad_alloc();
  }
  system::write_file(path, file);
}

}  // namespace zombs::assets
