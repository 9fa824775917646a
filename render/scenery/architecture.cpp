#include "render/scenery/architecture.hpp"

#include <cmath>

namespace zombs {
namespace {

constexpr Atmosphere gloom{{0.011F, 0.019F, 0.025F}, 0.055F, 72};
// A horde is watched from afar, and from the ceiling.
constexpr Atmosphere dusk{{0.04F, 0.055F, 0.064F}, 0.035F, 90};
constexpr Atmosphere plain_air{{0.14F, 0.165F, 0.18F}, 0.035F, 72};
constexpr Atmosphere arena_air{Vec3(0.13F), 0.003F, 200, true};

Atmosphere atmosphere_of(const Level& level) {
  int arena_lead = 0;
  for_each_cell(Cell(0), level.grid().size() - 1, [&](Cell cell) {
    const Fill fill = level.grid().fill(cell);
    if (fill != Fill::solid) arena_lead += fill == Fill::arena ? 1 : -1;
  });
  if (arena_lead > 0) return arena_air;
  if (level.plan().lamps.empty()) return plain_air;
  return level.plan().mode == Mode::horde ? dusk : gloom;
}

Buckets<Obstacle> index_fittings(const Level& level) {
  std::vector<Obstacle> fittings;
  for (std::uint32_t door = 0; door < level.doorways().size(); ++door) {
    const Doorway& doorway = level.doorways()[door];
    Box lintel = level.grid().box_of(doorway.cell);
    lintel.min.y += Architecture::headroom_of(doorway);
    lintel.max.y = doorway.box.max.y;
    fittings.push_back({doorway.box, door});
    if (lintel.max.y > lintel.min.y) fittings.push_back({lintel});
    // Along each side there is room for the frame and an open leaf.
    constexpr float jamb_metres = 0.12F;
    const int across = doorway.through == Axis::plus_x ? 2 : 0;
    Box near_jamb{level.grid().box_of(doorway.cell).min, lintel.max};
    Box far_jamb = near_jamb;
    near_jamb.max[across] = near_jamb.min[across] + jamb_metres;
    far_jamb.min[across] = far_jamb.max[across] - jamb_metres;
    fittings.insert(fittings.end(), {{near_jamb}, {far_jamb}});
  }
  return index_obstacles(level.grid(), fittings);
}

}  // namespace

Vec3 colour_of(LampKind kind) {
  switch (kind) {
    case LampKind::red: return {1, 0.03F, 0.018F};
    case LampKind::warm: return {1, 0.6F, 0.27F};
    default: break;
  }
  return {0.5F, 0.85F, 1};
}

Architecture::Architecture(const Level& level)
    : level_(level), fittings_(index_fittings(level)), atmosphere_(atmosphere_of(level)) {
  if (atmosphere_.is_bright) return;
  for (const LampPlan& lamp : level.plan().lamps) {
    lamps_.push_back(hang_lamp(lamp.position, lamp.kind));
  }
  if (lamps_.empty()) hang_lamps_by_rule();
}

Cell Architecture::last_open(Cell cell, Axis way) const {
  while (!grid().is_solid(cell + step_of(way))) cell += step_of(way);
  return cell;
}

Vec3 Architecture::surface_from(Vec3 point, Axis way) const {
  const Cell start = grid().cell_at(point + direction_of(level_up) * Space::tolerance);
  const Box last = grid().box_of(last_open(start, way));
  point[dimension_of(way)] = (sign_of(way) > 0 ? last.max : last.min)[dimension_of(way)];
  return point;
}

bool Architecture::is_doorway(Cell cell) const {
  if (level_.doorways().empty() || grid().is_solid(cell)) return false;
  return level_.door_in(grid().index_of(last_open(cell, opposite(level_up)))).has_value();
}

float Architecture::headroom_of(const Doorway& doorway) {
  return std::min(2.26F, doorway.box.max.y - doorway.box.min.y);
}

Lamp Architecture::hang_lamp(Vec3 under, LampKind kind) const {
  const auto span = [&](Axis way) {
    return glm::length(surface_from(under, way) - surface_from(under, opposite(way)));
  };
  // Under a high ceiling it is stronger, so that as much light reaches the floor.
  const float height = std::clamp(span(level_up) / 3, 1.0F, 3.0F);
  return {surface_from(under, level_up),
          direction_of(span(Axis::plus_x) >= span(Axis::plus_z) ? Axis::plus_x : Axis::plus_z),
          kind, 8.5F * std::sqrt(height), (kind == LampKind::red ? 3.0F : 2.5F) * height * height};
}

void Architecture::hang_lamps_by_rule() {
  constexpr float spacing_metres = 7;
  const int stride =
      std::max(1, static_cast<int>(std::lround(spacing_metres / grid().cell_metres())));
  const Cell first = glm::min(Cell(stride / 2), grid().size() / 2);
  for (int z = first.z; z < grid().size().z; z += stride) {
    for (int x = first.x; x < grid().size().x; x += stride) {
      for (int y = 0; y < grid().size().y; ++y) {
        const Cell cell{x, y, z};
        if (grid().is_solid(cell) || !grid().is_solid(cell + step_of(level_up))) continue;
        if (is_doorway(cell)) continue;
        lamps_.push_back(hang_lamp(grid().box_of(cell).centre(), LampKind::cold));
      }
    }
  }
}

}  // namespace zombs
