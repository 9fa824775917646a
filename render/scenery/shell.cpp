// Walls, floors and ceilings.

#include <cmath>

#include "render/scenery/dressing.hpp"

namespace zombs {
namespace {

constexpr glm::vec2 wall_sheet_metres{6, 3};
constexpr float floor_sheet_metres = 3;

/// Dirt that varies from corner to corner hides a texture's repeats.
void add_soiled(const Site& site, Material material, SurfaceBuilder::Quad quad) {
  for (SurfaceVertex& corner : quad) {
    Chance chance(corner.position, 1);
    corner.finish.tint *= glm::mix(Vec3(0.66F, 0.63F, 0.54F), Vec3(1.05F), chance.between(0, 1));
  }
  site.surfaces.add(material, quad);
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
