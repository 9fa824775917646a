#include "render/effects/marks.hpp"

#include <cmath>

#include "render/scene/scenery/dressing.hpp"

namespace zombs {

void Marks::leave(Mark mark) {
  constexpr std::size_t most_marks = 160;
  for (int attempt = 0; attempt < 4; ++attempt, mark.size *= 0.7F) {
    if (!lies_flat(mark)) continue;
    if (marks_.size() == most_marks) marks_.pop_front();
    marks_.push_back(mark);
    return;
  }
}

void Marks::throw_along(const Line& line, Decal decal, float size, float growing_seconds,
                        float angle) {
  const std::optional<Contact> wall = building_.fabric({}).trace(line);
  if (!wall || wall->fraction == 0) return;
  leave(
      {decal, Mount::facing(line.at(wall->fraction), wall->normal, angle), size, growing_seconds});
}

bool Marks::lies_flat(const Mark& mark) const {
  const Grid& grid = building_.grid();
  constexpr std::array sides{Vec3(1, 0, 0), Vec3(-1, 0, 0), Vec3(0, 1, 0), Vec3(0, -1, 0)};
  return std::ranges::all_of(sides, [&](Vec3 side) {
    const Cell before = grid.cell_at(mark.place.at(side * (0.4F * mark.size) + Vec3(0, 0, 0.02F)));
    const Cell behind = grid.cell_at(mark.place.at(side * (0.4F * mark.size) - Vec3(0, 0, 0.02F)));
    return grid.is_solid(behind) && building_.has_face(before, nearest_axis(-mark.place.out));
  });
}

void Marks::advance(float seconds) {
  for (Mark& mark : marks_) mark.age_seconds += seconds;
  // An arena stays clean.
  if (building_.atmosphere().is_bright) {
    std::erase_if(marks_, [](const Mark& mark) { return mark.age_seconds > 3; });
  }
}

const SurfaceMesh& Marks::mesh(const Sight& sight) {
  SurfaceBuilder surfaces;
  for (const Mark& mark : marks_) {
    if (!sight.sees(Sphere{mark.place.origin, 0.71F * mark.size})) continue;
    const float grown = std::sqrt(std::min(mark.age_seconds / mark.growing_seconds, 1.0F));
    surfaces.decal(mark.decal, mark.place, glm::vec2(mark.size * grown),
                   mark.decal == Decal::scorch ? finishes::paper : finishes::blood);
  }
  mesh_.assign(surfaces);
  return mesh_;
}

}  // namespace zombs
