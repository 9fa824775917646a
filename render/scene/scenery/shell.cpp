// Walls, floors and ceilings.

#include <cmath>

#include "render/scene/scenery/dressing.hpp"

namespace zombs::render::scene {
namespace {

constexpr glm::vec2 wall_sheet_metres{6, storey_metres};

/// Dirt that varies from corner to corner hides a texture's repeats. The quad is cut into patches,
/// because at low quality lamps light only its vertices.
void add_soiled(const Site& site, Material material, SurfaceBuilder::Quad quad) {
  constexpr float patch_metres = 0.76F;
  for (SurfaceVertex& corner : quad) {
    Chance chance(corner.position, 1);
    corner.finish.tint *= glm::mix(Vec3(0.62F, 0.59F, 0.5F), Vec3(1.05F), chance.between(0, 1));
  }
  const glm::vec2 size{glm::distance(quad[0].position, quad[1].position),
                       glm::distance(quad[0].position, quad[3].position)};
  const glm::vec2 patches = glm::ceil(size / patch_metres);
  const auto between = [](SurfaceVertex from, const SurfaceVertex& to, float part) {
    from.position += (to.position - from.position) * part;
    from.uv = glm::mix(from.uv, to.uv, part);
    from.finish.tint = glm::mix(from.finish.tint, to.finish.tint, part);
    return from;
  };
  const auto at = [&](int column, int row) {
    const glm::vec2 part = glm::vec2(column, row) / patches;
    return between(between(quad[0], quad[1], part.x), between(quad[3], quad[2], part.x), part.y);
  };
  for (int row = 0; row < patches.y; ++row) {
    for (int column = 0; column < patches.x; ++column) {
      site.surfaces.add(material, {at(column, row), at(column + 1, row), at(column + 1, row + 1),
                                   at(column, row + 1)});
    }
  }
}

void build_level_face(const Site& site, Cell cell, Axis out, Material material, Finish finish) {
  const Mount centre = Mount::facing(site.grid().floor_of(cell, out), levels::direction_of(out));
  const glm::vec2 size(site.grid().cell_metres());
  // So much of a roof is seen at once that a small sheet would show its repeats.
  const float sheet_metres = material == Material::roof_floor ? 6 : 3;
  const glm::vec2 middle{glm::dot(centre.origin, centre.right),
                         -glm::dot(centre.origin, centre.up)};
  add_soiled(site, material,
             SurfaceBuilder::rectangle(centre, size, (middle - size / 2.0F) / sheet_metres,
                                       (middle + size / 2.0F) / sheet_metres, finish));
}

/// Whether the floor of `cell` only caps a wall, with a drop on both sides.
bool is_top_of_wall(const levels::Grid& grid, Cell cell) {
  const Cell wall = cell - levels::step_of(levels::level_up);
  const auto drops = [&](Axis side) {
    return grid.contains(wall + levels::step_of(side))
               ? !grid.is_solid(wall + levels::step_of(side))
               : grid.fill(cell) == levels::Fill::sky;
  };
  if (wall.y < 0) return false;
  return (drops(Axis::plus_x) && drops(Axis::minus_x)) ||
         (drops(Axis::plus_z) && drops(Axis::minus_z));
}

Material floor_material(const Architecture& building, Cell cell) {
  const Style style = style_of(building.grid().fill(cell));
  if (!style.is_burnt() && is_top_of_wall(building.grid(), cell)) return Material::service_floor;
  const bool is_marble = style.floor == Material::office_floor && building.is_in_hall(cell);
  return is_marble ? Material::hall_floor : style.floor;
}

}  // namespace

void build_wall(const Site& site, levels::Fill fill, const Mount& foot, glm::vec2 size,
                float floor) {
  constexpr float edge = 0.004F;  // Or the filter would wrap round from ceiling to floor.
  const Style style = style_of(fill);
  const float half_width = size.x / 2 / wall_sheet_metres.x;
  const float bottom = foot.origin.y - floor;
  for (auto storey = static_cast<int>(bottom / storey_metres);
       storey * storey_metres < bottom + size.y; ++storey) {
    const float shift =
        Chance(foot.out * glm::dot(foot.origin, foot.out) + foot.out, 2).below(4) + 1.5F * storey;
    const float middle = glm::dot(foot.origin, foot.right) / wall_sheet_metres.x + shift / 4;
    const float low = std::max(bottom, storey * storey_metres);
    const float high = std::min(bottom + size.y, (storey + 1) * storey_metres);
    const auto row_at = [&](float height) {
      return std::clamp(storey + 1 - height / storey_metres, edge, 1 - edge);
    };
    add_soiled(site, storey == 0 ? style.wall : style.upper_wall,
               SurfaceBuilder::rectangle(foot.moved({0, (low + high) / 2 - bottom, 0}),
                                         {size.x, high - low}, {middle - half_width, row_at(high)},
                                         {middle + half_width, row_at(low)}));
  }
}

void build_shell(const Site& site) {
  const levels::Grid& grid = site.grid();
  site.for_each_wall([&](const WallPiece& wall) {
    build_wall(site, wall.fill, wall.foot, glm::vec2(2 * wall.half), wall.floor);
  });
  site.for_each_face(levels::opposite(levels::level_up), [&](Cell cell) {
    build_level_face(site, cell, levels::level_up, floor_material(site.building, cell), {});
  });
  site.for_each_face(levels::level_up, [&](Cell cell) {
    const Style style = style_of(grid.fill(cell));
    build_level_face(site, cell, levels::opposite(levels::level_up), style.ceiling,
                     style.ceiling_finish);
  });
}

}  // namespace zombs::render::scene
