#include "render/scene/scenery/light_bake.hpp"

#include <algorithm>
#include <cmath>

#include <glm/exponential.hpp>
#include <glm/ext/vector_float4.hpp>

#include "render/scene/scenery/sky.hpp"

namespace zombs::render::scene {
namespace {

constexpr float brightest_light = 4;  // `lamp_range` in lights.glsl.

struct Occluders {
  levels::Space fabric;
  levels::Space furniture;
};

/// How much of a lamp's light arrives at `point`, apart from its colour.
float light_from(const Lamp& lamp, Vec3 point, const Occluders& occluders) {
  const Vec3 to_lamp = lamp.source() - point;
  const float distance_squared = levels::length_squared(to_lamp);
  const float window = 1 - distance_squared / (lamp.range * lamp.range);
  if (window <= 0) return 0;

  // A ray to each end of the tubes softens the shadow's edge.
  float visible = 0;
  for (const float end : {-0.4F, 0.4F}) {
    visible += occluders.fabric.is_clear(point, lamp.source() + lamp.along * end) ? 0.5F : 0;
  }
  if (visible == 0) return 0;
  // Furniture is seldom as solid as its box.
  const std::optional<levels::Contact> shade = occluders.furniture.trace({point, lamp.source()});
  if (shade && visible == 1) visible = shade->fraction == 0 ? 0.75F : 0.4F;

  const float downward = std::max(to_lamp.y, 0.0F) / std::sqrt(distance_squared + 0.01F);
  const float lobe = lamp.is_shaded ? 0.2F + 1.25F * downward * downward : 1;
  return lamp.power * visible * lobe * window / (0.9F + distance_squared);
}

/// Every surface near the point shades it but the nearest, which is the one that it lights.
float openness_at(Vec3 point, const levels::Space& fabric) {
  constexpr float reach_metres = 1;
  float openness = 1;
  float darkest = 1;
  for (const Axis way : levels::all_axes) {
    const auto contact = fabric.trace({point, point + levels::direction_of(way) * reach_metres});
    const float nearness = contact ? 1 - contact->fraction : 0;
    const float factor = 1 - 0.6F * nearness * nearness;
    openness *= factor;
    darkest = std::min(darkest, factor);
  }
  return openness / darkest;
}

/// The light that arrives at a point from all its sources.
struct Gathering {
  Vec3 light{};
  Vec3 towards{};
  float total = 1e-6F;
  float flickering = 0;

  void add(Vec3 colour, float amount, Vec3 from) {
    light += colour * amount;
    towards += from * amount;
    total += amount;
  }

  void add(const Lamp& lamp, LampState state, float amount, Vec3 from) {
    if (state == LampState::off) return;
    add(lamp.colour, amount, from);
    flickering += state == LampState::flickering ? amount : 0;
  }
};

bool reaches_sky(const Architecture& building, const levels::Space& fabric, Vec3 point, Vec3 way) {
  const levels::Grid& grid = building.grid();
  const Vec3 beyond = point + way * ((grid.size().y + 1) * grid.cell_metres() / way.y);
  const std::optional<levels::Contact> end = fabric.trace({point, beyond});
  if (!end) return false;
  const Cell last = grid.cell_at(glm::mix(point, beyond, end->fraction) + end->normal * 0.01F);
  return grid.fill(last) == levels::Fill::sky && !grid.contains(last - Cell(end->normal));
}

void gather_night(const Architecture& building, const levels::Space& fabric, Vec3 point,
                  Gathering& sum) {
  constexpr Vec3 moonlight{0.5F, 0.7F, 1};
  constexpr Vec3 firelit_cloud{1, 0.62F, 0.48F};
  for (const Vec3 blur : {Vec3(0.05F, 0.03F, 0.05F), Vec3(-0.05F, -0.03F, -0.05F)}) {
    if (reaches_sky(building, fabric, point, towards_moon + blur))
      sum.add(moonlight, 0.15F, towards_moon);
  }
  for (const Vec3 way : {Vec3(-0.75F, 0.66F, 0), Vec3(0, 0.66F, 0.75F), Vec3(0.3F, 0.9F, -0.3F)}) {
    if (reaches_sky(building, fabric, point, way)) sum.add(firelit_cloud, 0.028F, way);
  }
}

/// A voxel before it is rounded to bytes.
struct Voxel {
  glm::vec4 light;
  glm::vec4 direction;
};

Voxel voxel_of(const Gathering& sum, Vec3 tint, float openness) {
  return {{glm::sqrt(sum.light * tint / brightest_light), openness},
          {sum.towards / sum.total * 0.5F + 0.5F, sum.flickering / sum.total}};
}

/// Undoes `voxel_of`. Every colour of light has its brightest channel at 1, which gives the total.
Gathering gathering_of(const Voxel& voxel, Vec3 tint) {
  const Vec3 light = Vec3(voxel.light * voxel.light) * brightest_light / glm::max(tint, 1e-3F);
  const float total = std::max({light.r, light.g, light.b, 1e-6F});
  return {light, (Vec3(voxel.direction) * 2.0F - 1.0F) * total, total, voxel.direction.a * total};
}

/// With the power on, and with it cut.
using VoxelPair = std::array<Voxel, 2>;

float blend(float from, float to, float part) {
  return glm::mix(from, to, part);
}

VoxelPair blend(VoxelPair from, const VoxelPair& to, float part) {
  for (std::size_t i = 0; i < from.size(); ++i) {
    from[i] = {glm::mix(from[i].light, to[i].light, part),
               glm::mix(from[i].direction, to[i].direction, part)};
  }
  return from;
}

glm::u8vec4 as_bytes(glm::vec4 value) {
  return glm::u8vec4(glm::clamp(value, 0.0F, 1.0F) * 255.0F + 0.5F);
}

void store(const Voxel& voxel, BakedLight& baked, std::size_t index) {
  baked.light[index] = as_bytes(voxel.light);
  baked.direction[index] = as_bytes(voxel.direction);
}

Vec3 middle_of_voxel(Cell voxel, const levels::Grid& grid, int cuts) {
  return (Vec3(voxel) + 0.5F) * (grid.cell_metres() / cuts);
}

/// The lamps and embers that reach a box; of too many, the nearest.
std::vector<const Lamp*> lamps_reaching(const Architecture& building, const levels::Box& box) {
  constexpr std::size_t most_lamps = 32;
  std::vector<const Lamp*> lamps;
  for (const std::vector<Lamp>* sources : {&building.lamps(), &building.embers()}) {
    for (const Lamp& lamp : *sources) {
      if (levels::overlap(box, levels::Sphere{lamp.source(), lamp.range})) lamps.push_back(&lamp);
    }
  }
  std::ranges::stable_sort(lamps, {}, [&](const Lamp* lamp) {
    return levels::length_squared(lamp->mount - box.centre());
  });
  lamps.resize(std::min(lamps.size(), most_lamps));
  return lamps;
}

class Bake {
public:
  Bake(const Architecture& building, std::span<const DoorStatus> doors, Cell first, Cell last)
      : building_(building),
        occluders_{building.fabric(doors).without_glass(),
                   building.level().space_with_doors_open()},
        cuts_(voxels_per_cell(building.grid())),
        block_{first * cuts_, (last + 1 - first) * cuts_} {
    const std::size_t voxels = block_.size.x * block_.size.y * block_.size.z;
    block_.with_power.light.resize(voxels, glm::u8vec4(0));
    block_.with_power.direction.resize(voxels, as_bytes({0.5F, 0.5F, 0.5F, 0}));
    block_.without_power = block_.with_power;
    const levels::Box box{building.grid().box_of(first).min, building.grid().box_of(last).max};
    for (const Lamp* lamp : lamps_reaching(building, box)) {
      if (lamp->index && !building.level().plan().lamps[*lamp->index].id.empty()) {
        block_.shares.push_back({lamp, std::vector<float>(voxels)});
      } else {
        lamps_.push_back(
            {lamp, building.light_of(*lamp, {}), building.light_of(*lamp, {.is_power_cut = true})});
      }
    }
  }

  void light_cell(Cell cell) {
    const bool is_in_hall = building_.is_in_hall(cell);
    fill_cell(
        cell, [&](Vec3 point) { return voxels_at(point, is_in_hall); },
        [&](std::size_t index, const VoxelPair& voxels) {
          store(voxels[0], block_.with_power, index);
          store(voxels[1], block_.without_power, index);
        });
    for (BlockLight::Share& share : block_.shares) {
      fill_cell(
          cell, [&](Vec3 point) { return light_from(*share.lamp, point, occluders_); },
          [&](std::size_t index, float amount) { share.amounts[index] = amount; });
    }
  }

  BlockLight take() {
    std::erase_if(block_.shares, [](const BlockLight::Share& share) {
      return std::ranges::max(share.amounts) == 0;
    });
    return std::move(block_);
  }

private:
  struct FixedLamp {
    const Lamp* lamp;
    LampState with_power;
    LampState without_power;
  };

  bool is_near_surface(Cell cell) const {
    return std::ranges::any_of(levels::all_axes,
                               [&](Axis side) { return building_.has_face(cell, side); }) ||
           building_.is_doorway(cell);
  }

  /// Calls `keep` with the index of each of a cell's voxels, and with what `sample` finds there.
  template <class Sample, class Keep>
  void fill_cell(Cell cell, Sample&& sample, Keep&& keep) const {
    const Cell first = cell * cuts_;
    const Cell last = first + cuts_ - 1;
    const auto at = [&](Cell voxel) {
      return sample(middle_of_voxel(voxel, building_.grid(), cuts_));
    };
    const auto index_of = [&](Cell voxel) {
      const Cell place = voxel - block_.first_voxel;
      return (place.z * block_.size.y + place.y) * block_.size.x + place.x;
    };
    if (cuts_ <= 2 || is_near_surface(cell))
      return levels::for_each_cell(first, last,
                                   [&](Cell voxel) { keep(index_of(voxel), at(voxel)); });

    // Most of a tall room is empty air, where the eight corners of a cell are enough.
    std::array<decltype(at(first)), 8> corners{};
    for (int corner = 0; corner < 8; ++corner)
      corners[corner] = at(first + Cell(corner & 1, corner >> 1 & 1, corner >> 2) * (cuts_ - 1));
    levels::for_each_cell(first, last, [&](Cell voxel) {
      const Vec3 part = Vec3(voxel - first) / (cuts_ - 1.0F);
      const auto edge = [&](int from) { return blend(corners[from], corners[from + 1], part.x); };
      keep(index_of(voxel),
           blend(blend(edge(0), edge(2), part.y), blend(edge(4), edge(6), part.y), part.z));
    });
  }

  VoxelPair voxels_at(Vec3 point, bool is_in_hall) const {
    Gathering powered;
    if (building_.atmosphere().has_sky) gather_night(building_, occluders_.fabric, point, powered);
    if (is_in_hall) {
      powered.add({0.4F, 0.62F, 1}, Architecture::is_glazed(point) ? 0.16F : 0.025F,
                  levels::direction_of(levels::level_up) * 0.6F);
    }
    Gathering unpowered = powered;
    for (const auto& [lamp, with_power, without_power] : lamps_) {
      const float amount = light_from(*lamp, point, occluders_);
      if (amount == 0) continue;
      const Vec3 from = levels::unit_or(lamp->source() - point, Vec3(0));
      powered.add(*lamp, with_power, amount, from);
      unpowered.add(*lamp, without_power, amount, from);
    }
    const float openness = openness_at(point, occluders_.fabric);
    const Vec3 tint = building_.atmosphere().tint;
    return {voxel_of(powered, tint, openness), voxel_of(unpowered, tint, openness)};
  }

  const Architecture& building_;
  std::vector<FixedLamp> lamps_;
  Occluders occluders_;
  int cuts_;
  BlockLight block_;
};

}  // namespace

BakedLight BlockLight::mixed(const Architecture& building) const {
  BakedLight baked = building.scenery().is_power_cut ? without_power : with_power;
  std::vector<std::pair<const Share*, LampState>> lit;
  for (const Share& share : shares) {
    const LampState state = building.light_of(*share.lamp);
    if (state != LampState::off) lit.emplace_back(&share, state);
  }
  if (lit.empty()) return baked;

  const Vec3 tint = building.atmosphere().tint;
  const int cuts = voxels_per_cell(building.grid());
  levels::for_each_cell(Cell(0), size - 1, [&](Cell place) {
    const std::size_t index = (place.z * size.y + place.y) * size.x + place.x;
    const Voxel fixed{glm::vec4(baked.light[index]) / 255.0F,
                      glm::vec4(baked.direction[index]) / 255.0F};
    const Vec3 point = middle_of_voxel(first_voxel + place, building.grid(), cuts);
    std::optional<Gathering> sum;
    for (const auto& [share, state] : lit) {
      const float amount = share->amounts[index];
      if (amount == 0) continue;
      if (!sum) sum = gathering_of(fixed, tint);
      sum->add(*share->lamp, state, amount,
               levels::unit_or(share->lamp->source() - point, Vec3(0)));
    }
    if (sum) store(voxel_of(*sum, tint, fixed.light.a), baked, index);
  });
  return baked;
}

int voxels_per_cell(const levels::Grid& grid) {
  constexpr float voxel_metres = 0.375F;
  constexpr float most_voxels = 6e6F;
  constexpr int longest_side = 2048;
  const Cell size = grid.size();
  return std::max(1, std::min({static_cast<int>(std::lround(grid.cell_metres() / voxel_metres)),
                               static_cast<int>(std::cbrt(most_voxels / grid.cell_count())),
                               longest_side / std::max({size.x, size.y, size.z})}));
}

BlockLight bake_light(const Architecture& building, std::span<const DoorStatus> doors, Cell first,
                      Cell last) {
  Bake bake(building, doors, first, last);
  levels::for_each_cell(first, last, [&](Cell cell) {
    if (!building.grid().is_solid(cell)) bake.light_cell(cell);
  });
  return bake.take();
}

}  // namespace zombs::render::scene
