#include "render/scenery/light_bake.hpp"

#include <cmath>

#include <glm/exponential.hpp>
#include <glm/ext/vector_float4.hpp>

namespace zombs {
namespace {

constexpr float brightest_light = 4;  // `lamp_range` in lights.glsl.

struct Occluders {
  Space fabric;
  Space furniture;
};

/// How much of a lamp's light arrives at `point`, apart from its colour.
float light_from(const Lamp& lamp, Vec3 point, const Occluders& occluders) {
  const Vec3 to_lamp = lamp.source() - point;
  const float distance_squared = length_squared(to_lamp);
  const float window = 1 - distance_squared / (lamp.range * lamp.range);
  if (window <= 0) return 0;

  // A ray to each end of the tubes softens the shadow's edge.
  float visible = 0;
  for (const float end : {-0.4F, 0.4F}) {
    visible += occluders.fabric.is_clear(point, lamp.source() + lamp.along * end) ? 0.5F : 0;
  }
  if (visible == 0) return 0;
  // Furniture is seldom as solid as its box.
  const std::optional<Contact> shade = occluders.furniture.trace({point, lamp.source()});
  if (shade && visible == 1) visible = shade->fraction == 0 ? 0.75F : 0.4F;

  const float downward = std::max(to_lamp.y, 0.0F) / std::sqrt(distance_squared + 0.01F);
  const float lobe = lamp.kind == LampKind::red ? 1 : 0.2F + 1.25F * downward * downward;
  return lamp.power * visible * lobe * window / (0.9F + distance_squared);
}

/// Every surface near the point shades it but the nearest, which is the one that it lights.
float openness_at(Vec3 point, const Space& fabric) {
  constexpr float reach_metres = 1;
  float openness = 1;
  float darkest = 1;
  for (const Axis way : all_axes) {
    const auto contact = fabric.trace({point, point + direction_of(way) * reach_metres});
    const float nearness = contact ? 1 - contact->fraction : 0;
    const float factor = 1 - 0.6F * nearness * nearness;
    openness *= factor;
    darkest = std::min(darkest, factor);
  }
  return openness / darkest;
}

glm::u8vec4 as_bytes(Vec3 colour, float alpha) {
  return glm::u8vec4(glm::clamp(glm::vec4(colour, alpha), 0.0F, 1.0F) * 255.0F + 0.5F);
}

void bake_voxel(Vec3 point, std::span<const Lamp> lamps, const Occluders& occluders,
                BakedLight& baked) {
  Vec3 light{};
  Vec3 towards{};
  float total = 1e-6F;
  float flickering = 0;
  for (const Lamp& lamp : lamps) {
    const float amount = light_from(lamp, point, occluders);
    if (amount == 0) continue;
    light += colour_of(lamp.kind) * amount;
    towards += unit_or(lamp.source() - point, Vec3(0)) * amount;
    total += amount;
    flickering += lamp.kind == LampKind::flickering ? amount : 0;
  }
  baked.light.push_back(
      as_bytes(glm::sqrt(light / brightest_light), openness_at(point, occluders.fabric)));
  baked.direction.push_back(as_bytes(towards / total * 0.5F + 0.5F, flickering / total));
}

}  // namespace

int voxels_per_cell(const Grid& grid) {
  constexpr float voxel_metres = 0.375F;
  constexpr float most_voxels = 6e6F;
  constexpr int longest_side = 2048;
  const Cell size = grid.size();
  return std::max(1, std::min({static_cast<int>(std::lround(grid.cell_metres() / voxel_metres)),
                               static_cast<int>(std::cbrt(most_voxels / grid.cell_count())),
                               longest_side / std::max({size.x, size.y, size.z})}));
}

BakedLight bake_light(const Architecture& building, std::span<const DoorStatus> doors, Cell first,
                      Cell last) {
  constexpr std::size_t most_lamps = 24;
  const Grid& grid = building.grid();
  const Box block{grid.box_of(first).min, grid.box_of(last).max};
  std::vector<Lamp> lamps;
  for (const Lamp& lamp : building.lamps()) {
    if (overlap(block, Sphere{lamp.source(), lamp.range})) lamps.push_back(lamp);
  }
  std::ranges::stable_sort(
      lamps, {}, [&](const Lamp& lamp) { return length_squared(lamp.mount - block.centre()); });
  lamps.resize(std::min(lamps.size(), most_lamps));

  const Occluders occluders{building.fabric(doors), building.level().space_with_doors_open()};
  const int cuts = voxels_per_cell(grid);
  const Cell low = first * cuts;
  const Cell high = (last + 1) * cuts;
  BakedLight baked;
  for (int z = low.z; z < high.z; ++z) {
    for (int y = low.y; y < high.y; ++y) {
      for (int x = low.x; x < high.x; ++x) {
        const Cell voxel{x, y, z};
        if (grid.is_solid(voxel / cuts)) {
          baked.light.emplace_back(0);
          baked.direction.push_back(as_bytes(Vec3(0.5F), 0));
        } else {
          bake_voxel((Vec3(voxel) + 0.5F) * (grid.cell_metres() / cuts), lamps, occluders, baked);
        }
      }
    }
  }
  return baked;
}

}  // namespace zombs
