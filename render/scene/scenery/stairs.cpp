#include <cmath>

#include "render/scene/scenery/dressing.hpp"

namespace zombs::render::scene {
namespace {

/// A flight climbs into an unlit well, so each step is darker than the last.
void build_flight(const Site& site, const levels::StairsPlan& stairs) {
  const levels::Box bounds = levels::bounds_of(stairs, site.grid());
  const Vec3 forward = levels::direction_of(
      levels::nearest_axis(levels::level_direction(stairs.forward, levels::level_up)));
  const float length = 2 * glm::dot(bounds.half_size(), glm::abs(forward));
  const float height = bounds.max.y - bounds.min.y;
  const float half = site.grid().cell_metres() / 2;
  const Mount foot = Mount::upright(bounds.centre(), -forward).moved({0, -height / 2, length / 2});
  const int steps = std::max(1, static_cast<int>(std::min(height / 0.18F, length / 0.2F)));
  const Vec3 stride{0, height / steps, -length / steps};

  for (int step = 0; step < steps; ++step) {
    const Mount tread = foot.moved(stride * static_cast<float>(step));
    if (!site.holds(tread.at(stride / 2.0F))) continue;
    const float climbed = static_cast<float>(step) / steps;
    const float shade = (1 - climbed) * (1 - climbed);
    site.surfaces.box(tread, {-half, -stride.y * step, 0}, {half, stride.y, stride.z},
                      {Vec3(0.27F, 0.26F, 0.24F) * shade, 0.3F * shade});
    site.surfaces.box(tread, {-half, stride.y - 0.025F, 0.015F}, {half, stride.y + 0.004F, -0.05F},
                      {Vec3(0.55F, 0.38F, 0.04F) * shade, 0.4F * shade});
    if (climbed > 0.15F) {
      const Vec3 overhead = tread.at({0, height - stride.y * step - 0.006F, stride.z / 2});
      site.surfaces.plate({overhead, tread.right, tread.out, -tread.up}, {2 * half, -stride.z},
                          finishes::hole);
    }
    for (const float side : {0.04F - half, half - 0.04F}) {
      const Vec3 post = tread.at({side, stride.y, stride.z / 2});
      const Vec3 grip = post + tread.up * 0.9F;
      site.surfaces.rod(post, grip, 0.011F, finishes::dark_paint, 4);
      site.surfaces.rod(grip, grip + (tread.at(stride) - tread.origin), 0.025F, finishes::varnish);
    }
  }
}

}  // namespace

void build_stairs(const Site& site) {
  for (const levels::StairsPlan& stairs : site.building.level().plan().stairs)
    build_flight(site, stairs);
}

}  // namespace zombs::render::scene
