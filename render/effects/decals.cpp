#include "render/effects/decals.hpp"

#include <cmath>

#include "render/scene/scenery/dressing.hpp"

namespace zombs::render::effects {

void Decals::leave(PlacedDecal mark) {
  constexpr std::size_t most_marks = 160;
  if (!has_gore_ && scene::is_blood(mark.decal)) return;
  for (int attempt = 0; attempt < 4; ++attempt, mark.size *= 0.7F) {
    if (!lies_flat(mark)) continue;
    if (decals_.size() == most_marks) decals_.pop_front();
    decals_.push_back(mark);
    return;
  }
}

void Decals::throw_along(const levels::Line& line, scene::Decal decal, float size,
                         float growing_seconds, float angle) {
  const std::optional<levels::Contact> wall = building_.fabric({}).trace(line);
  if (!wall || wall->fraction == 0) return;
  leave({decal, scene::Mount::facing(line.at(wall->fraction), wall->normal, angle), size,
         growing_seconds});
}

bool Decals::lies_flat(const PlacedDecal& mark) const {
  const levels::Grid& grid = building_.grid();
  constexpr std::array sides{Vec3(1, 0, 0), Vec3(-1, 0, 0), Vec3(0, 1, 0), Vec3(0, -1, 0)};
  return std::ranges::all_of(sides, [&](Vec3 side) {
    const Cell before = grid.cell_at(mark.place.at(side * (0.4F * mark.size) + Vec3(0, 0, 0.02F)));
    const Cell behind = grid.cell_at(mark.place.at(side * (0.4F * mark.size) - Vec3(0, 0, 0.02F)));
    return grid.is_solid(behind) &&
           building_.has_face(before, levels::nearest_axis(-mark.place.out));
  });
}

void Decals::show_gore(bool wanted) {
  has_gore_ = wanted;
  if (!wanted)
    std::erase_if(decals_, [](const PlacedDecal& mark) { return scene::is_blood(mark.decal); });
}

void Decals::advance(float seconds) {
  for (PlacedDecal& mark : decals_) mark.age_seconds += seconds;
  // A wall may have been broken from under one.
  if (!building_.level().openings().empty())
    std::erase_if(decals_, [&](const PlacedDecal& mark) { return !lies_flat(mark); });
  // An arena stays clean.
  if (building_.atmosphere().is_bright) {
    std::erase_if(decals_, [](const PlacedDecal& mark) { return mark.age_seconds > 3; });
  }
}

const scene::SurfaceMesh& Decals::mesh(const scene::Visibility& visibility) {
  scene::SurfaceBuilder surfaces;
  for (const PlacedDecal& mark : decals_) {
    if (!visibility.is_visible(levels::Sphere{mark.place.origin, 0.71F * mark.size})) continue;
    const float grown = std::sqrt(std::min(mark.age_seconds / mark.growing_seconds, 1.0F));
    surfaces.decal(
        mark.decal, mark.place, glm::vec2(mark.size * grown),
        mark.decal == scene::Decal::scorch ? scene::finishes::paper : scene::finishes::blood);
  }
  mesh_.assign(surfaces);
  return mesh_;
}

}  // namespace zombs::render::effects
