#include "assets/generator/modelling/skin_canvas.hpp"

#include <algorithm>
#include <cmath>

#include <glm/common.hpp>
#include <glm/geometric.hpp>

#include "assets/generator/modelling/parallel.hpp"

namespace zombs::generator {
namespace {

float spanned_area(glm::vec2 first, glm::vec2 second) {
  return first.x * second.y - first.y * second.x;
}

/// The corners' weights at the point of a triangle that is nearest to `point`.
glm::vec3 nearest_weights(const std::array<glm::vec2, 3>& corners, glm::vec2 point) {
  const glm::vec3 areas(spanned_area(corners[1] - point, corners[2] - point),
                        spanned_area(corners[2] - point, corners[0] - point),
                        spanned_area(corners[0] - point, corners[1] - point));
  if (std::min({areas.x, areas.y, areas.z}) > 0) return areas / (areas.x + areas.y + areas.z);
  glm::vec3 weights(0);
  float nearest = std::numeric_limits<float>::max();
  for (int start = 0; start < 3; ++start) {
    const int end = (start + 1) % 3;
    const glm::vec2 edge = corners[end] - corners[start];
    const float along = std::clamp(
        glm::dot(point - corners[start], edge) / std::max(glm::dot(edge, edge), 1.0F), 0.0F, 1.0F);
    const float distance = glm::distance(point, corners[start] + edge * along);
    if (distance >= nearest) continue;
    nearest = distance;
    weights = glm::vec3(0);
    weights[start] = 1 - along;
    weights[end] = along;
  }
  return weights;
}

float encode_srgb(float linear) {
  return linear < 0.0031308F ? linear * 12.92F : 1.055F * std::pow(linear, 1 / 2.4F) - 0.055F;
}

/// Floods outwards from the painted texels, which `reached` lists, until none is left bare.
void fill_gaps(assets::Image& image, std::vector<int> reached) {
  const int count = image.width * image.height;
  std::vector<bool> is_filled(count);
  for (const int texel : reached) is_filled[texel] = true;
  for (std::size_t next = 0; next < reached.size(); ++next) {
    const int from = reached[next];
    const int column = from % image.width;
    for (const int to : {column > 0 ? from - 1 : from, column + 1 < image.width ? from + 1 : from,
                         from - image.width, from + image.width}) {
      if (to < 0 || to >= count || is_filled[to]) continue;
      is_filled[to] = true;
      std::copy_n(&image.rgba[from * 4], 3, &image.rgba[to * 4]);
      reached.push_back(to);
    }
  }
}

}  // namespace

void SkinCanvas::lay(int triangle, const std::array<glm::vec2, 3>& corners) {
  const glm::ivec2 low(glm::min(corners[0], glm::min(corners[1], corners[2])));
  const glm::ivec2 high(glm::max(corners[0], glm::max(corners[1], corners[2])));
  for (int y = std::max(low.y - 1, 0); y <= std::min(high.y, side_ - 1); ++y) {
    for (int x = std::max(low.x - 1, 0); x <= std::min(high.x, side_ - 1); ++x) {
      const glm::vec2 centre = glm::vec2(x, y) + 0.5F;
      const glm::vec3 weights = nearest_weights(corners, centre);
      const float distance = glm::distance(
          centre, corners[0] * weights.x + corners[1] * weights.y + corners[2] * weights.z);
      Texel& texel = texels_[x + y * side_];
      if (distance < texel.distance) texel = {triangle, weights, distance};
    }
  }
}

assets::Image SkinCanvas::paint(const Painter& painter) const {
  assets::Image image{side_, side_, std::vector<std::uint8_t>(texels_.size() * 4, 255)};
  for_each_in_parallel(side_, [&](int row) {
    for (int index = row * side_; index < (row + 1) * side_; ++index) {
      const Texel& texel = texels_[index];
      if (texel.triangle < 0) continue;
      const glm::vec4 colour = glm::clamp(painter(texel.triangle, texel.weights), 0.0F, 1.0F);
      for (int channel = 0; channel < 4; ++channel) {
        const float value = channel < 3 ? encode_srgb(colour[channel]) : colour.a;
        image.rgba[index * 4 + channel] = std::lround(value * 255);
      }
    }
  });
  std::vector<int> painted;
  for (int index = 0; index < std::ssize(texels_); ++index) {
    if (texels_[index].triangle >= 0) painted.push_back(index);
  }
  fill_gaps(image, std::move(painted));
  return image;
}

}  // namespace zombs::generator
