#include "assets/generator/textures/texture_canvas.hpp"

#include <cmath>
#include <cstdint>

#include <glm/geometric.hpp>

namespace zombs::generator::textures {
namespace {

std::uint8_t to_byte(float value) {
  return static_cast<std::uint8_t>(std::clamp(value * 256, 0.F, 255.F));
}

float to_srgb(float linear) {
  return linear < 0.0031308F ? linear * 12.92F : 1.055F * std::pow(linear, 1 / 2.4F) - 0.055F;
}

}  // namespace

TextureCanvas::TextureCanvas(glm::ivec2 texels, glm::vec2 size_m, const Painter& painter)
    : size_(texels), size_m_(size_m) {
  texels_.reserve(size_.x * size_.y);
  for (int row = size_.y - 1; row >= 0; --row) {
    for (int column = 0; column < size_.x; ++column) {
      texels_.push_back(
          painter({(glm::vec2(column, row) + 0.5F) / glm::vec2(size_) * size_m, size_m}));
    }
  }
}

assets::Image TextureCanvas::colours() const {
  assets::Image image{size_.x, size_.y};
  image.rgba.reserve(texels_.size() * 4);
  for (const Texel& texel : texels_) {
    for (int channel = 0; channel < 3; ++channel) {
      image.rgba.push_back(to_byte(to_srgb(texel.colour[channel])));
    }
    image.rgba.push_back(to_byte(texel.alpha));
  }
  return image;
}

assets::Image TextureCanvas::normals(int max_width) const {
  const int step = std::max(size_.x / max_width, 1);
  const float span_m = (step + 1) * size_m_.x / size_.x;
  assets::Image image{size_.x / step, size_.y / step};
  image.rgba.reserve(image.width * image.height * 4);
  for (int row = 0; row < size_.y; row += step) {
    for (int column = 0; column < size_.x; column += step) {
      const glm::vec3 normal = glm::normalize(
          glm::vec3(height_at(column - 1, row) - height_at(column + step, row),
                    height_at(column, row + step) - height_at(column, row - 1), span_m));
      const glm::vec3 packed = normal * 0.5F + 0.5F;
      image.rgba.insert(image.rgba.end(),
                        {to_byte(packed.x), to_byte(packed.y), to_byte(packed.z), 255});
    }
  }
  return image;
}

float TextureCanvas::height_at(int column, int row) const {
  return texels_[(row + size_.y) % size_.y * size_.x + (column + size_.x) % size_.x].height_m;
}

}  // namespace zombs::generator::textures
