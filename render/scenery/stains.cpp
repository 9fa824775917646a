// Blood and litter: what the plan asks for, and some more by chance.

#include <cmath>

#include "render/scenery/dressing.hpp"

namespace zombs {
namespace {

void drop_page(const Site& site, Vec3 place, Chance& chance) {
  const Mount page = Mount::facing(place, direction_of(level_up), chance.around(pi));
  const Decal picture = variant_of(Decal::page, chance.below(2));
  if (site.grid().is_solid(site.grid().cell_at(page.at({0, 0, -0.05F})))) {
    site.surfaces.decal(picture, page, glm::vec2(0.4F), {Vec3(chance.between(0.45F, 0.8F)), 0.05F});
  }
}

/// A track is laid in lengths, which may belong to different blocks.
void lay_track(const Site& site, const StainPlan& stain, Vec3 start) {
  const bool is_dragged = stain.kind == StainKind::trail;
  const Vec3 up = direction_of(level_up);
  const Vec3 forward = level_direction(stain.forward, level_up);
  const float metres = std::clamp(stain.length, 0.1F, Grid::max_side_metres);
  const int lengths = std::max(1, static_cast<int>(std::lround(metres / 1.5F)));
  const glm::vec2 size{is_dragged ? 0.85F : 1.1F, metres / lengths};
  for (int length = 0; length < lengths; ++length) {
    const Mount piece{start + forward * ((length + 0.5F) * size.y), glm::cross(forward, up),
                      forward, up};
    if (!site.holds(piece.at({0, 0, 0.05F}))) continue;
    site.surfaces.decal(is_dragged ? Decal::trail : Decal::footprints, piece, size,
                        finishes::blood);
  }
}

void lay_stain(const Site& site, const StainPlan& stain) {
  const bool is_track = stain.kind == StainKind::trail || stain.kind == StainKind::footprints;
  if (!is_track && !site.holds(stain.position + direction_of(level_up) * 0.05F)) return;
  const Vec3 floor = site.building.surface_from(stain.position, opposite(level_up));
  const float size = std::clamp(stain.length, 0.1F, 2 * Site::overhang_metres);
  Chance chance(stain.position, 6);
  switch (stain.kind) {
    case StainKind::helipad:
    case StainKind::drawings: return;
    case StainKind::trail:
    case StainKind::footprints: return lay_track(site, stain, floor);
    case StainKind::pool: {
      const Mount centre = Mount::facing(floor, direction_of(level_up), chance.around(pi));
      return site.surfaces.decal(variant_of(Decal::pool, chance.below(2)), centre, glm::vec2(size),
                                 finishes::blood);
    }
    case StainKind::papers:
      for (int page = 0; page < 9; ++page) {
        drop_page(site, floor + flattened(chance.in_cube(size / 2), level_up), chance);
      }
      return;
    case StainKind::splash:
    case StainKind::handprints: {
      const Axis out = nearest_axis(level_direction(stain.forward, level_up));
      const Vec3 wall =
          site.building.surface_from(stain.position + direction_of(out) * 0.01F, opposite(out));
      const bool is_splash = stain.kind == StainKind::splash;
      return site.surfaces.decal(
          is_splash ? variant_of(Decal::splash, chance.below(3)) : Decal::handprints,
          Mount::upright(wall, direction_of(out)), glm::vec2(is_splash ? size : 1),
          finishes::blood);
    }
  }
}

void litter_floor(const Site& site, Vec3 place) {
  Chance chance(place, 7);
  if (chance.happens(0.025F)) {
    const Mount centre = Mount::facing(place, direction_of(level_up), chance.around(pi));
    const Decal picture = variant_of(Decal::pool, chance.below(2));
    site.surfaces.decal(picture, centre, glm::vec2(chance.between(0.5F, 1.1F)), finishes::blood);
  }
  for (int page = 0; page < 3 && chance.happens(0.25F); ++page) {
    drop_page(site, place + flattened(chance.in_cube(0.55F), level_up), chance);
  }
}

}  // namespace

void lay_stains(const Site& site) {
  for (const StainPlan& stain : site.building.level().plan().stains) lay_stain(site, stain);
  site.for_each_face(opposite(level_up), [&](Cell cell) {
    const Box box = site.grid().box_of(cell);
    for_each_slot(box.min.x, box.max.x, 1.5F, [&](float x) {
      for_each_slot(box.min.z, box.max.z, 1.5F, [&](float z) {
        litter_floor(site, {x, box.min.y, z});
      });
    });
  });
}

}  // namespace zombs
