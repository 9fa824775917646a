#include "render/scene/scenery/light_bake.hpp"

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

Voxel blend(const Voxel& from, const Voxel& to, float part) {
  return {glm::mix(from.light, to.light, part), glm::mix(from.direction, to.direction, part)};
}

glm::u8vec4 as_bytes(glm::vec4 value) {
  return glm::u8vec4(glm::clamp(value, 0.0F, 1.0F) * 255.0F + 0.5F);
}

/// The lamps and embers that reach a box; of too many, the nearest.
std::vector<Lamp> lamps_reaching(const Architecture& building, const levels::Box& box) {
  constexpr std::size_t most_lamps = 32;
  std::vector<Lamp> lamps;
  for (const std::vector<Lamp>* sources : {&building.lamps(), &building.embers()}) {
    for (const Lamp& lamp : *sources) {
      if (levels::overlap(box, levels::Sphere{lamp.source(), lamp.range})) lamps.push_back(lamp);
    }
  }
  std::ranges::stable_sort(lamps, {}, [&](const Lamp& lamp) {
    return levels::length_squared(lamp.mount - box.centre());
  });
  lamps.resize(std::min(lamps.size(), most_lamps));
  return lamps;
}

class Bake {
public:
  Bake(const Architecture& building, std::span<const DoorStatus> doors, Cell first, Cell last)
      : building_(building),
        lamps_(lamps_reaching(
            building, {building.grid().box_of(first).min, building.grid().box_of(last).max})),
        occluders_{building.fabric(doors), building.level().space_with_doors_open()},
        cuts_(voxels_per_cell(building.grid())),
        low_(first * cuts_),
        size_((last + 1) * cuts_ - low_) {
    baked_.light.resize(size_.x * size_.y * size_.z, glm::u8vec4(0));
    baked_.direction.resize(baked_.light.size(), as_bytes({0.5F, 0.5F, 0.5F, 0}));
  }

  void light_cell(Cell cell) {
    const bool is_in_hall = building_.is_in_hall(cell);
    const Cell first = cell * cuts_;
    const Cell last = first + cuts_ - 1;
    if (cuts_ <= 2 || is_near_surface(cell)) {
      return levels::for_each_cell(first, last,
                                   [&](Cell voxel) { store(voxel, voxel_at(voxel, is_in_hall)); });
    }
    // Most of a tall room is empty air, where the eight corners of a cell are enough.
    std::array<Voxel, 8> corners{};
    for (int corner = 0; corner < 8; ++corner) {
      corners[corner] = voxel_at(
          first + Cell(corner & 1, corner >> 1 & 1, corner >> 2) * (cuts_ - 1), is_in_hall);
    }
    levels::for_each_cell(first, last, [&](Cell voxel) {
      const Vec3 part = Vec3(voxel - first) / (cuts_ - 1.0F);
      const auto edge = [&](int from) { return blend(corners[from], corners[from + 1], part.x); };
      store(voxel, blend(blend(edge(0), edge(2), part.y), blend(edge(4), edge(6), part.y), part.z));
    });
  }

  BakedLight take() { return std::move(baked_); }

private:
  bool is_near_surface(Cell cell) const {
    return std::ranges::any_of(levels::all_axes,
                               [&](Axis side) { return building_.has_face(cell, side); }) ||
           building_.is_doorway(cell);
  }

  Voxel voxel_at(Cell voxel, bool is_in_hall) const {
    const Vec3 point = (Vec3(voxel) + 0.5F) * (building_.grid().cell_metres() / cuts_);
    Gathering sum;
    for (const Lamp& lamp : lamps_) {
      const float amount = light_from(lamp, point, occluders_);
      if (amount == 0) continue;
      sum.add(lamp.colour, amount, levels::unit_or(lamp.source() - point, Vec3(0)));
      sum.flickering += lamp.kind == levels::LampKind::flickering ? amount : 0;
    }
    if (building_.atmosphere().has_sky) gather_night(building_, occluders_.fabric, point, sum);
    if (is_in_hall) {
      sum.add({0.4F, 0.62F, 1}, Architecture::is_glazed(point) ? 0.16F : 0.025F,
              levels::direction_of(levels::level_up) * 0.6F);
    }
    return {{glm::sqrt(sum.light * building_.atmosphere().tint / brightest_light),
             openness_at(point, occluders_.fabric)},
            {sum.towards / sum.total * 0.5F + 0.5F, sum.flickering / sum.total}};
  }

  void store(Cell voxel, const Voxel& value) {
    const Cell place = voxel - low_;
    const int index = (place.z * size_.y + place.y) * size_.x + place.x;
    baked_.light[index] = as_bytes(value.light);
    baked_.direction[index] = as_bytes(value.direction);
  }

  const Architecture& building_;
  std::vector<Lamp> lamps_;
  Occluders occluders_;
  int cuts_;
  Cell low_;
  Cell size_;
  BakedLight baked_;
};

}  // namespace

int voxels_per_cell(const levels::Grid& grid) {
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
  Bake bake(building, doors, first, last);
  levels::for_each_cell(first, last, [&](Cell cell) {
    if (!building.grid().is_solid(cell)) bake.light_cell(cell);
  });
  return bake.take();
}

}  // namespace zombs::render::scene
