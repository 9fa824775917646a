#pragma once

// The steps that turn a block of cells into a piece of hospital. They go by rule and by the chance
// of each place, so a level file needs nothing but its cells.

#include "assets/loaders/image.hpp"
#include "render/scene/scenery/architecture.hpp"
#include "render/scene/scenery/styles.hpp"
#include "render/scene/style/chance.hpp"

namespace zombs::render::canvas {
class Font;
}  // namespace zombs::render::canvas

namespace zombs::render::scene {

/// One cell's side.
struct WallPiece {
  Cell cell;
  levels::Fill fill;
  Mount foot;   ///< Upright, on the middle of its lower edge.
  float half;   ///< Of its width, and of its height.
  float floor;  ///< The height that the whole wall is measured from.
};

/// The block that is being built.
struct Site {
  /// How far what belongs to a block may reach out of it.
  static constexpr float overhang_metres = 1.2F;

  const Architecture& building;
  Cell first;
  Cell last;
  std::span<const DoorStatus> doors;
  const Rules& rules;
  canvas::Font& font;
  SurfaceBuilder& surfaces;

  const levels::Grid& grid() const { return building.grid(); }

  /// Each thing is built by the one block that holds its middle.
  bool holds(Vec3 point) const {
    const Cell cell = glm::clamp(grid().cell_at(point), Cell(0), grid().size() - 1);
    return glm::clamp(cell, first, last) == cell;
  }

  /// Calls `visitor` with each cell of the hospital that has a solid one on `side`.
  template <class Visitor>
  void for_each_face(Axis side, Visitor&& visitor) const {
    levels::for_each_cell(first, last, [&](Cell cell) {
      const bool is_hospital = !grid().is_solid(cell) && grid().fill(cell) != levels::Fill::arena;
      if (is_hospital && building.has_face(cell, side)) visitor(cell);
    });
  }

  /// Calls `visitor` with each cell's worth of wall.
  template <class Visitor>
  void for_each_wall(Visitor&& visitor) const {
    const float half = grid().cell_metres() / 2;
    for (const Axis side : wall_sides) {
      for_each_face(side, [&](Cell cell) {
        const Vec3 foot =
            grid().floor_of(cell, levels::level_up) + levels::direction_of(side) * half;
        visitor(WallPiece{cell, grid().fill(cell),
                          Mount::upright(foot, -levels::direction_of(side)), half,
                          building.foot_of_walls(cell)});
      });
    }
  }

  /// Whether there is bare wall behind `point`, and air before it.
  bool is_on_wall(Vec3 point, Vec3 out) const {
    const Cell before = grid().cell_at(point + out * 0.05F);
    return !grid().is_solid(before) && building.has_face(before, levels::nearest_axis(-out)) &&
           !building.is_doorway(before);
  }

  /// Builds the part of an upright rod that is in this block, as it may be taller than the
  /// overhang.
  void stand_rod(Vec3 foot, float top, float radius, const Finish& finish) const {
    const Vec3 from{foot.x, std::max(foot.y, grid().box_of(first).min.y), foot.z};
    const Vec3 to{foot.x, std::min(top, grid().box_of(last).max.y), foot.z};
    if (from.y < to.y && holds((from + to) / 2.0F)) surfaces.rod(from, to, radius, finish);
  }
};

/// Calls `visitor` with the middle of each `pitch` of the number line that has it in [from, to).
template <class Visitor>
void for_each_slot(float from, float to, float pitch, Visitor&& visitor) {
  for (auto slot = static_cast<int>(glm::ceil(from / pitch - 0.5F)); (slot + 0.5F) * pitch < to;
       ++slot) {
    visitor((slot + 0.5F) * pitch);
  }
}

/// Calls `visitor` with a mount at the foot of each slot along a piece of wall.
template <class Visitor>
void for_each_slot(const WallPiece& wall, float pitch, Visitor&& visitor) {
  const float middle = glm::dot(wall.foot.origin, wall.foot.right);
  for_each_slot(middle - wall.half, middle + wall.half, pitch,
                [&](float along) { visitor(wall.foot.moved({along - middle, 0, 0})); });
}

/// Calls `visitor` with the middle of each square slot of a cell, at this height.
template <class Visitor>
void for_each_slot(const levels::Box& cell, float height, float pitch, Visitor&& visitor) {
  for_each_slot(cell.min.x, cell.max.x, pitch, [&](float x) {
    for_each_slot(cell.min.z, cell.max.z, pitch, [&](float z) { visitor(Vec3(x, height, z)); });
  });
}

/// A wall of `fill`'s style, upright on the middle of its foot. `floor` is the height of its floor.
void build_wall(const Site& site, levels::Fill fill, const Mount& foot, glm::vec2 size,
                float floor);

/// Hangs something that suits `fill` on a storey's worth of bare wall, 1.5 m wide, or leaves it.
void hang_wall_item(SurfaceBuilder& out, levels::Fill fill, const Mount& foot);
/// Two rows of children's drawings.
void pin_up_drawings(SurfaceBuilder& out, const Mount& centre, float width);
/// The stump of a fallen floor, whose top was level with `edge`, for `half` to each side of it.
void break_off_slab(SurfaceBuilder& out, const Mount& edge, float half);
/// A sheet of paper, if there is floor under `place`.
void drop_page(const Site& site, Vec3 place, Decal picture, Chance& chance);

/// A faint film of dirt, which is all that shows of glass.
assets::Image make_glass_texture();

void build_shell(const Site& site);
void build_doorways(const Site& site);
void build_breakables(const Site& site);
void build_stairs(const Site& site);
void dress_walls(const Site& site);
void dress_upper_storeys(const Site& site);
void dress_edges(const Site& site);
void dress_floors(const Site& site);
void dress_ceilings(const Site& site);
void build_lamps(const Site& site);
void build_signs(const Site& site);
void lay_stains(const Site& site);

}  // namespace zombs::render::scene
