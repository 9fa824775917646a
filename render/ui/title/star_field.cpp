#include "render/ui/title/star_field.hpp"

#include <cmath>

#include <glm/geometric.hpp>

#include "render/scene/style/chance.hpp"

namespace zombs {
namespace {

Point rolled_by(Point point, float angle) {
  return point * std::cos(angle) + Point(-point.y, point.x) * std::sin(angle);
}

}  // namespace

void draw_star_field(Canvas& canvas, float seconds) {
  constexpr std::uint32_t stars = 1100;
  constexpr float depths_per_second = 0.07F;
  constexpr float trail_depth = 0.012F;
  constexpr float nearest_depth = 0.03F;
  const Point middle = canvas.size() / 2.0F;
  const float reach = glm::length(middle);
  const float roll = 0.025F * seconds;

  canvas.rectangle({0, 0}, canvas.size(), {0.008F, 0.01F, 0.025F, 1});
  canvas.glow(middle + rolled_by({-0.45F, 0.2F}, roll) * reach, 0.8F * reach,
              {0.08F, 0.2F, 0.45F, 0.45F});
  canvas.glow(middle + rolled_by({0.4F, -0.25F}, roll) * reach, 0.7F * reach,
              {0.45F, 0.06F, 0.12F, 0.4F});

  for (std::uint32_t star = 0; star < stars; ++star) {
    Chance chance(star);
    const Point offset = rolled_by({chance.around(0.75F), chance.around(0.75F)}, roll) * reach;
    const float nearness = glm::fract(chance.between(0, 1) + depths_per_second * seconds);
    const float depth = 1 + nearest_depth - nearness;
    const Ink tint = glm::mix(Ink(0.65F, 0.8F, 1, 1), Ink(1, 0.9F, 0.75F, 1), chance.between(0, 1));
    const Ink ink = faded(tint, glm::smoothstep(0.0F, 0.3F, nearness));
    const Point place = middle + offset / depth;
    if (glm::length(place - middle) > reach) continue;
    const float radius = chance.between(0.9F, 1.6F) / std::sqrt(depth);
    canvas.line(middle + offset / (depth + trail_depth), place, 0.6F * radius, faded(ink, 0.2F));
    canvas.glow(place, 1.4F * radius, ink);
  }
}

}  // namespace zombs
