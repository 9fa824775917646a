#include "render/scene/scenery/architecture.hpp"

#include "levels/physics/scenery.hpp"
#include "render/scene/scenery/styles.hpp"

namespace zombs::render::scene {
namespace {

constexpr Atmosphere gloom{{0.011F, 0.019F, 0.025F}, 0.055F, 72};
// A horde is watched from afar, and from the ceiling.
constexpr Atmosphere dusk{{0.04F, 0.055F, 0.064F}, 0.035F, 90};
constexpr Atmosphere plain_air{{0.14F, 0.165F, 0.18F}, 0.035F, 72};
constexpr Atmosphere night_air{{0.014F, 0.021F, 0.029F}, 0.017F, 120, false, true};
constexpr Atmosphere arena_air{Vec3(0.13F), 0.003F, 200, true};

Atmosphere atmosphere_of(const levels::Level& level) {
  int arena_lead = 0;
  bool has_sky = false;
  levels::for_each_cell(Cell(0), level.grid().size() - 1, [&](Cell cell) {
    const levels::Fill fill = level.grid().fill(cell);
    if (fill != levels::Fill::solid) arena_lead += fill == levels::Fill::arena ? 1 : -1;
    has_sky |= fill == levels::Fill::sky;
  });
  if (arena_lead > 0) return arena_air;
  Atmosphere air = traits_of(level.plan().mode).theme == Theme::dusk ? dusk : gloom;
  if (level.plan().lamps.empty()) air = plain_air;
  if (has_sky) air = night_air;
  air.tint = level.plan().tint;
  air.ambient *= air.tint;
  return air;
}

Buckets<levels::Obstacle> index_fittings(const levels::Level& level) {
  std::vector<levels::Obstacle> fittings;
  for (std::uint32_t door = 0; door < level.doorways().size(); ++door) {
    const levels::Doorway& doorway = level.doorways()[door];
    levels::Box lintel = level.grid().box_of(doorway.cell);
    lintel.min.y += Architecture::headroom_of(doorway);
    lintel.max.y = doorway.box.max.y;
    fittings.push_back({doorway.box, door});
    if (lintel.max.y > lintel.min.y) fittings.push_back({lintel});
    // Along each side there is room for the frame and an open leaf.
    constexpr float jamb_metres = 0.12F;
    const int across = doorway.through == Axis::plus_x ? 2 : 0;
    levels::Box near_jamb{level.grid().box_of(doorway.cell).min, lintel.max};
    levels::Box far_jamb = near_jamb;
    near_jamb.max[across] = near_jamb.min[across] + jamb_metres;
    far_jamb.min[across] = far_jamb.max[across] - jamb_metres;
    fittings.insert(fittings.end(), {{near_jamb}, {far_jamb}});
  }
  for (std::uint32_t index = 0; index < level.openings().size(); ++index) {
    const levels::Obstacle breakable = level.breakable_obstacle(index);
    if (breakable.is_glass) fittings.push_back(breakable);
  }
  return levels::index_obstacles(level.grid(), fittings);
}

}  // namespace

Architecture::Architecture(const levels::Level& level)
    : level_(level),
      grid_(level.grid()),
      fittings_(index_fittings(level)),
      atmosphere_(atmosphere_of(level)) {
  update(level.initial_scenery());
  if (atmosphere_.is_bright) return;
  if (!level.plan().starts.empty()) {
    main_floor_ =
        surface_from(level.plan().starts.front().position, levels::opposite(levels::level_up)).y;
  }
  lamps_ = hang_lamps(*this);
  embers_ = find_embers(grid());
}

void Architecture::update(const SceneryStatus& scenery) {
  for (std::uint32_t index = 0; index < level_.openings().size(); ++index) {
    const bool is_whole = levels::is_whole(scenery.breakables, index);
    if (level_.plan().breakables[index].kind != BreakableKind::wall ||
        is_whole == levels::is_whole(scenery_.breakables, index)) {
      continue;
    }
    const levels::Opening& opening = level_.openings()[index];
    levels::for_each_cell(opening.first, opening.last, [&](Cell cell) {
      grid_.set(cell, is_whole ? levels::Fill::solid : level_.grid().fill(cell));
    });
  }
  scenery_ = scenery;
}

LampState Architecture::light_of(const Lamp& lamp, const SceneryStatus& scenery) const {
  if (lamp.index) return levels::light_of(level_.plan(), *lamp.index, scenery);
  return scenery.is_power_cut && !lamp.is_fire ? LampState::off : LampState::on;
}

Cell Architecture::last_open(Cell cell, Axis way) const {
  while (!grid().is_solid(cell + levels::step_of(way))) cell += levels::step_of(way);
  return cell;
}

Vec3 Architecture::surface_from(Vec3 point, Axis way) const {
  const Cell start =
      grid().cell_at(point + levels::direction_of(levels::level_up) * levels::Space::tolerance);
  const levels::Box last = grid().box_of(last_open(start, way));
  point[levels::dimension_of(way)] =
      (levels::sign_of(way) > 0 ? last.max : last.min)[levels::dimension_of(way)];
  return point;
}

bool Architecture::is_under_sky(Vec3 point) const {
  const Cell start =
      grid().cell_at(point + levels::direction_of(levels::level_up) * levels::Space::tolerance);
  return !has_face(last_open(start, levels::level_up), levels::level_up);
}

float Architecture::height_through(Cell cell) const {
  return (last_open(cell, levels::level_up).y -
          last_open(cell, levels::opposite(levels::level_up)).y + 1) *
         grid().cell_metres();
}

float Architecture::foot_of_walls(Cell cell) const {
  const auto last_alike = [&](int step) {
    const Material wall = style_of(grid().fill(cell)).wall;
    Cell next = cell + Cell(0, step, 0);
    while (!grid().is_solid(next) && style_of(grid().fill(next)).wall == wall) next.y += step;
    return grid().box_of(next - Cell(0, step, 0));
  };
  const float foot = last_alike(-1).min.y;
  // Where a floor has burnt through, the storeys stay where they were.
  if (grid().fill(cell) == levels::Fill::burnt && foot < main_floor_) {
    return main_floor_ - storey_metres * glm::ceil((main_floor_ - foot) / storey_metres);
  }
  // Over a half wall there is less than a storey, so the wall there goes on from those beside it.
  if (is_under_sky(grid().box_of(cell).centre()) || height_through(cell) >= storey_metres)
    return foot;
  return std::clamp(last_alike(1).max.y - storey_metres, 0.0F, foot);
}

bool Architecture::is_in_hall(Cell cell) const {
  const Cell top = last_open(cell, levels::level_up);
  return grid().fill(top) == levels::Fill::office && top.y == grid().size().y - 1 &&
         height_through(cell) >= 2 * storey_metres;
}

bool Architecture::is_glazed(Vec3 point) {
  const Vec3 from_middle = glm::abs(glm::mod(point, 6.0F) - 3.0F);
  return std::max(from_middle.x, from_middle.z) < 1.5F;
}

bool Architecture::is_doorway(Cell cell) const {
  if (level_.doorways().empty() || grid().is_solid(cell)) return false;
  return level_.door_in(grid().index_of(last_open(cell, levels::opposite(levels::level_up))))
      .has_value();
}

float Architecture::headroom_of(const levels::Doorway& doorway) {
  return std::min(2.26F, doorway.box.max.y - doorway.box.min.y);
}

}  // namespace zombs::render::scene
