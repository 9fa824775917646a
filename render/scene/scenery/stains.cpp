// The stains that the plan asks for.

#include <cmath>

#include "render/scene/scenery/dressing.hpp"

namespace zombs::render::scene {
namespace {

/// A track is laid in lengths, which may belong to different blocks.
void lay_track(const Site& site, const levels::StainPlan& stain, Vec3 start) {
  const bool is_dragged = stain.kind == levels::StainKind::trail;
  const Vec3 up = levels::direction_of(levels::level_up);
  const Vec3 forward = levels::level_direction(stain.forward, levels::level_up);
  const float metres = std::clamp(stain.length, 0.1F, levels::Grid::max_side_metres);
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

/// A helipad is laid in patches for the same reason, which also gives it vertices to light.
void lay_helipad(const Site& site, const levels::StainPlan& stain, Vec3 middle) {
  const Vec3 up = levels::direction_of(levels::level_up);
  const Vec3 forward = levels::level_direction(stain.forward, levels::level_up);
  const Mount pad{middle + up * 0.002F, glm::cross(forward, up), forward, up};
  const float metres = std::clamp(stain.length, 1.0F, 48.0F);
  const float patches = glm::ceil(metres / 0.75F);
  for (int row = 0; row < patches; ++row) {
    for (int column = 0; column < patches; ++column) {
      const glm::vec2 corner(column, row);
      const glm::vec2 offset = ((corner + 0.5F) / patches - 0.5F) * metres;
      const Mount patch = pad.moved({offset.x, -offset.y, 0});
      if (!site.holds(patch.origin) ||
          !site.grid().is_solid(site.grid().cell_at(patch.at({0, 0, -0.05F}))))
        continue;
      site.surfaces.add(Material::helipad, SurfaceBuilder::rectangle(
                                               patch, glm::vec2(metres / patches), corner / patches,
                                               (corner + 1.0F) / patches, {Vec3(0.9F), 0.45F}));
    }
  }
}

Mount on_wall_behind(const Site& site, const levels::StainPlan& stain) {
  const Axis out = levels::nearest_axis(levels::level_direction(stain.forward, levels::level_up));
  return Mount::upright(
      site.building.surface_from(stain.position + levels::direction_of(out) * 0.01F,
                                 levels::opposite(out)),
      levels::direction_of(out));
}

void lay_stain(const Site& site, const levels::StainPlan& stain) {
  const bool is_in_pieces = stain.kind == levels::StainKind::trail ||
                            stain.kind == levels::StainKind::footprints ||
                            stain.kind == levels::StainKind::helipad;
  if (!is_in_pieces && !site.holds(stain.position + levels::direction_of(levels::level_up) * 0.05F))
    return;
  const Vec3 floor = site.building.surface_from(stain.position, levels::opposite(levels::level_up));
  const float size = std::clamp(stain.length, 0.1F, 2 * Site::overhang_metres);
  Chance chance(stain.position, 6);
  switch (stain.kind) {
    case levels::StainKind::trail:
    case levels::StainKind::footprints: return lay_track(site, stain, floor);
    case levels::StainKind::helipad: return lay_helipad(site, stain, floor);
    case levels::StainKind::pool: {
      const Mount centre =
          Mount::facing(floor, levels::direction_of(levels::level_up), chance.around(levels::pi));
      return site.surfaces.decal(variant_of(Decal::pool, chance.below(2)), centre, glm::vec2(size),
                                 finishes::blood);
    }
    case levels::StainKind::papers:
      for (int page = 0; page < 9; ++page) {
        drop_page(site, floor + levels::flattened(chance.in_cube(size / 2), levels::level_up),
                  variant_of(Decal::page, page % 2), chance);
      }
      return;
    case levels::StainKind::splash:
      return site.surfaces.decal(variant_of(Decal::splash, chance.below(3)),
                                 on_wall_behind(site, stain), glm::vec2(size), finishes::blood);
    case levels::StainKind::handprints:
      return site.surfaces.decal(Decal::handprints, on_wall_behind(site, stain), glm::vec2(1),
                                 finishes::blood);
    case levels::StainKind::drawings:
      return pin_up_drawings(site.surfaces, on_wall_behind(site, stain), size);
  }
}

}  // namespace

void pin_up_drawings(SurfaceBuilder& out, const Mount& centre, float width) {
  constexpr float pitch = 0.46F;
  Chance chance(centre.origin, 16);
  const int columns = std::max(1, static_cast<int>(width / pitch));
  const int first = chance.below(3);
  for (int sheet = 0; sheet < std::max(2 * columns - 1, 1); ++sheet) {
    const Vec3 place{(sheet - columns + 1) * pitch / 2,
                     (sheet % 2 - 0.5F) * 0.4F + chance.around(0.03F), 0};
    out.decal(variant_of(Decal::drawing, (first + sheet) % 3),
              centre.moved(place).spun(chance.around(0.12F)), glm::vec2(0.45F), finishes::paper);
  }
}

void lay_stains(const Site& site) {
  for (const levels::StainPlan& stain : site.building.level().plan().stains) lay_stain(site, stain);
}

}  // namespace zombs::render::scene
