// Walls, floors and ceilings.

#include <cmath>

#include "render/scenery/dressing.hpp"

namespace zombs {
namespace {

constexpr glm::vec2 wall_sheet_metres{6, 3};
constexpr float floor_sheet_metres = 3;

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
  const Mount centre = Mount::facing(site.grid().floor_of(cell, out), direction_of(out));
  const glm::vec2 size(site.grid().cell_metres());
  const glm::vec2 middle{glm::dot(centre.origin, centre.right),
                         -glm::dot(centre.origin, centre.up)};
  add_soiled(site, material,
             SurfaceBuilder::rectangle(centre, size, (middle - size / 2.0F) / floor_sheet_metres,
                                       (middle + size / 2.0F) / floor_sheet_metres, finish));
}

}  // namespace

// A wall that is taller than its sheet repeats the sheet's upper half, mirrored each time.
void build_wall(const Site& site, Fill fill, const Mount& foot, glm::vec2 size, float floor) {
  constexpr float band_metres = wall_sheet_metres.y / 2;
  constexpr float edge = 0.004F;  // Or the filter would wrap round from ceiling to floor.
  const float shift = Chance(foot.out * glm::dot(foot.origin, foot.out) + foot.out, 2).below(4);
  const float middle = glm::dot(foot.origin, foot.right) / wall_sheet_metres.x + shift / 4;
  const float half_width = size.x / 2 / wall_sheet_metres.x;
  const float bottom = foot.origin.y - floor;
  for (auto band = static_cast<int>(bottom / band_metres); band * band_metres < bottom + size.y;
       ++band) {
    const float low = std::max(bottom, band * band_metres);
    const float high = std::min(bottom + size.y, (band + 1) * band_metres);
    const auto row_at = [&](float height) {
      const float part = (height / band_metres - band) / 2;
      return std::clamp(band == 0 ? 1 - part : band % 2 == 1 ? 0.5F - part : part, edge, 1 - edge);
    };
    add_soiled(site, wall_of(fill),
               SurfaceBuilder::rectangle(foot.moved({0, (low + high) / 2 - bottom, 0}),
                                         {size.x, high - low}, {middle - half_width, row_at(high)},
                                         {middle + half_width, row_at(low)}));
  }
}

void build_shell(const Site& site) {
  const Grid& grid = site.grid();
  const float side_metres = grid.cell_metres();
  for (const Axis side : wall_sides) {
    site.for_each_face(side, [&](Cell cell) {
      const Vec3 foot = grid.floor_of(cell, level_up) + direction_of(side) * (side_metres / 2);
      const Cell ground = site.building.last_open(cell, opposite(level_up));
      build_wall(site, grid.fill(cell), Mount::upright(foot, -direction_of(side)),
                 glm::vec2(side_metres), grid.box_of(ground).min.y);
    });
  }
  site.for_each_face(opposite(level_up), [&](Cell cell) {
    build_level_face(site, cell, level_up, floor_of(grid.fill(cell)), {});
  });
  site.for_each_face(level_up, [&](Cell cell) {
    const bool is_bare = grid.fill(cell) == Fill::service;
    build_level_face(site, cell, opposite(level_up),
                     is_bare ? Material::service_floor : Material::ceiling,
                     {.gloss = is_bare ? 0.2F : 1});
  });
}

}  // namespace zombs
