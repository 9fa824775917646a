#include "render/scene/sprites/cloud_noise.hpp"

#include <glm/ext/vector_float2.hpp>
#include <glm/ext/vector_int2.hpp>
#include <glm/geometric.hpp>

#include "render/scene/style/chance.hpp"

namespace zombs {
namespace {

/// Round bulges, one in each of `period` x `period` squares: 1 at their tops, about 0 between.
float bulges_at(glm::vec2 place, int period, std::uint32_t seed) {
  place *= period;
  float nearest = 1;
  for (int neighbour = 0; neighbour < 9; ++neighbour) {
    const glm::ivec2 square = glm::ivec2(place) + glm::ivec2(neighbour % 3, neighbour / 3) - 1;
    const glm::ivec2 wrapped = (square + period) % period;
    Chance chance((seed * period + wrapped.y) * period + wrapped.x);
    const glm::vec2 top = glm::vec2(square) + glm::vec2{chance.between(0, 1), chance.between(0, 1)};
    nearest = std::min(nearest, glm::distance(top, place));
  }
  return 1 - nearest;
}

}  // namespace

Image make_cloud_noise() {
  constexpr int side = 128;
  Image image{side, side};
  for (int texel = 0; texel < side * side; ++texel) {
    const glm::vec2 place = glm::vec2(glm::ivec2(texel % side, texel / side)) / float{side};
    const float billow = 0.5F * bulges_at(place, 5, 1) + 0.32F * bulges_at(place, 11, 2) +
                         0.18F * bulges_at(place, 25, 3);
    for (const float level :
         {bulges_at(place, 7, 4), bulges_at(place, 8, 5), 2 * billow - 0.6F, 1.0F}) {
      image.rgba.push_back(static_cast<std::uint8_t>(255 * glm::clamp(level, 0.0F, 1.0F)));
    }
  }
  return image;
}

}  // namespace zombs
