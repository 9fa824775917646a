#include "render/scene/scenery/lamps.hpp"

#include <cmath>

#include "render/scene/scenery/architecture.hpp"
#include "render/scene/scenery/styles.hpp"
#include "render/scene/style/chance.hpp"

namespace zombs::render::scene {
namespace {

/// A lamp that is `metres` over the floor. A high one is stronger, but by too little to flood a
/// tall room.
Lamp lamp_for(levels::LampKind kind, float metres) {
  const float storeys = std::clamp(metres / storey_metres, 1.0F, 3.0F);
  const bool is_deep_colour = kind == levels::LampKind::red || kind == levels::LampKind::blue;
  const bool is_shaded = kind != levels::LampKind::red;
  return {.kind = kind,
          .colour = colour_of(kind),
          .range = 8.5F * std::sqrt(storeys),
          .power = (is_deep_colour ? 3.0F : 2.5F) * std::pow(storeys, is_shaded ? 1.3F : 0.6F),
          .is_shaded = is_shaded};
}

/// How far a lamp must hang to be under the pipes of a bare ceiling, as far as heads allow.
float drop_for_pipes(const levels::Grid& grid, Vec3 under, float room_metres) {
  if (!style_of(grid.fill(grid.cell_at(under))).has_bare_ceiling()) return 0;
  return std::clamp(room_metres - 2.4F, 0.0F, 0.36F);
}

/// In a tall room it hangs low enough to light the ceiling, and to be walked under up there.
Lamp hang_indoors(const Architecture& building, Vec3 under, levels::LampKind kind) {
  const auto span = [&](Axis way) {
    return glm::distance(building.surface_from(under, way),
                         building.surface_from(under, levels::opposite(way)));
  };
  const Vec3 ceiling = building.surface_from(under, levels::level_up);
  const float drop =
      std::clamp(0.6F * (ceiling.y - under.y - storey_metres),
                 drop_for_pipes(building.grid(), under, span(levels::level_up)), 2.4F);
  Lamp lamp = lamp_for(kind, span(levels::level_up) - drop);
  lamp.anchor = ceiling;
  lamp.mount = ceiling - levels::direction_of(levels::level_up) * drop;
  lamp.along =
      levels::direction_of(span(Axis::plus_x) >= span(Axis::plus_z) ? Axis::plus_x : Axis::plus_z);
  return lamp;
}

/// The way to a wall that is close enough to bear a lamp at `point`.
std::optional<Axis> side_with_wall(const Architecture& building, Vec3 point) {
  const Cell cell = building.grid().cell_at(point);
  if (building.grid().is_solid(cell)) return std::nullopt;
  for (const Axis side : wall_sides) {
    const bool is_near = glm::distance(building.surface_from(point, side), point) < 1.6F;
    if (is_near && building.has_face(building.last_open(cell, side), side)) return side;
  }
  return std::nullopt;
}

Lamp stand_outdoors(const Architecture& building, Vec3 under, levels::LampKind kind) {
  constexpr float bracket_metres = 2.75F;
  constexpr float pole_metres = 4;
  constexpr float post_metres = 0.8F;
  const Vec3 up = levels::direction_of(levels::level_up);
  const Vec3 floor = building.surface_from(under, levels::opposite(levels::level_up));
  if (const std::optional<Axis> side = side_with_wall(building, floor + up * bracket_metres)) {
    Lamp lamp = lamp_for(kind, bracket_metres);
    lamp.fixing = Fixing::wall;
    lamp.anchor = building.surface_from(floor + up * bracket_metres, *side);
    lamp.mount = lamp.anchor - levels::direction_of(*side) * 0.5F;
    lamp.along = glm::cross(up, levels::direction_of(*side));
    return lamp;
  }
  if (kind == levels::LampKind::red || kind == levels::LampKind::green ||
      kind == levels::LampKind::blue) {
    return {floor + up * post_metres, floor, {1, 0, 0}, Fixing::post, kind,
            colour_of(kind),          6,     1,         false};
  }
  // Nobody collides with a pole, so it stands aside from the middle of the cell, where they walk.
  const Vec3 aside =
      levels::direction_of(side_with_wall(building, floor + up * 0.5F).value_or(Axis::plus_x));
  const float metres =
      std::min(pole_metres, building.surface_from(under, levels::level_up).y - floor.y);
  Lamp lamp = lamp_for(kind, metres);
  lamp.fixing = Fixing::pole;
  lamp.anchor = floor + aside * 0.6F;
  lamp.mount = floor + up * metres;
  lamp.along = glm::cross(up, aside);
  return lamp;
}

std::vector<Lamp> hang_by_rule(const Architecture& building) {
  constexpr float spacing_metres = 7;
  const levels::Grid& grid = building.grid();
  const int stride =
      std::max(1, static_cast<int>(std::lround(spacing_metres / grid.cell_metres())));
  const Cell first = glm::min(Cell(stride / 2), grid.size() / 2);
  std::vector<Lamp> lamps;
  for (int z = first.z; z < grid.size().z; z += stride) {
    for (int x = first.x; x < grid.size().x; x += stride) {
      for (int y = 0; y < grid.size().y; ++y) {
        const Cell cell{x, y, z};
        if (grid.is_solid(cell) || !building.has_face(cell, levels::level_up)) continue;
        if (building.is_doorway(cell)) continue;
        lamps.push_back(hang_indoors(building, grid.box_of(cell).centre(), levels::LampKind::cold));
      }
    }
  }
  return lamps;
}

}  // namespace

Vec3 colour_of(levels::LampKind kind) {
  switch (kind) {
    case levels::LampKind::red: return {1, 0.03F, 0.018F};
    case levels::LampKind::warm: return {1, 0.6F, 0.27F};
    case levels::LampKind::green: return {0.3F, 1, 0.48F};
    case levels::LampKind::blue: return {0.18F, 0.4F, 1};
    case levels::LampKind::cold:
    case levels::LampKind::flickering: break;
  }
  return {0.5F, 0.85F, 1};
}

std::vector<Lamp> hang_lamps(const Architecture& building) {
  std::vector<Lamp> lamps;
  for (const levels::LampPlan& plan : building.level().plan().lamps) {
    const bool is_outdoors = building.is_under_sky(plan.position);
    lamps.push_back(
        (is_outdoors ? stand_outdoors : hang_indoors)(building, plan.position, plan.kind));
    lamps.back().index = static_cast<std::uint32_t>(lamps.size() - 1);
  }
  return lamps.empty() ? hang_by_rule(building) : lamps;
}

std::vector<Lamp> find_embers(const levels::Grid& grid) {
  std::vector<Lamp> embers;
  levels::for_each_cell(Cell(0), grid.size() - 1, [&](Cell cell) {
    if (grid.fill(cell) != levels::Fill::burnt ||
        !grid.is_solid(cell - levels::step_of(levels::level_up)))
      return;
    const Vec3 bed = grid.floor_of(cell, levels::level_up);
    Chance chance(bed, 8);
    if (!chance.happens(0.07F)) return;
    embers.push_back({.mount = bed + levels::direction_of(levels::level_up) * 0.62F,
                      .anchor = bed,
                      .colour = {1, 0.24F, 0.04F},
                      .range = 4.5F,
                      .power = chance.between(0.9F, 2),
                      .is_shaded = false,
                      .is_fire = true});
  });
  return embers;
}

}  // namespace zombs::render::scene
