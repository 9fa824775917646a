#pragma once

// The stages that turn a block of cells into a piece of hospital. They go by rule and by the chance
// of each place, so a level file needs nothing but its cells.

#include "render/chance.hpp"
#include "render/scenery/architecture.hpp"
#include "render/scenery/surfaces.hpp"

namespace zombs {

class Font;

/// The block that is being built.
struct Site {
  /// How far what belongs to a block may reach out of it.
  static constexpr float overhang_metres = 1.2F;

  const Architecture& building;
  Cell first;
  Cell last;
  Font& font;
  SurfaceBuilder& surfaces;

  const Grid& grid() const { return building.grid(); }

  /// Each thing is built by the one block that holds its middle.
  bool holds(Vec3 point) const {
    const Cell cell = glm::clamp(grid().cell_at(point), Cell(0), grid().size() - 1);
    return glm::clamp(cell, first, last) == cell;
  }

  /// Calls `visitor` with each cell of the hospital that has a solid one on `side`.
  template <class Visitor>
  void for_each_face(Axis side, Visitor&& visitor) const {
    for_each_cell(first, last, [&](Cell cell) {
      const bool is_hospital = !grid().is_solid(cell) && grid().fill(cell) != Fill::arena;
      if (is_hospital && grid().is_solid(cell + step_of(side))) visitor(cell);
    });
  }
};

inline constexpr std::array wall_sides{Axis::plus_x, Axis::minus_x, Axis::plus_z, Axis::minus_z};

/// Calls `visitor` with the middle of each `pitch` of the number line that has it in [from, to).
template <class Visitor>
void for_each_slot(float from, float to, float pitch, Visitor&& visitor) {
  for (auto slot = static_cast<int>(glm::ceil(from / pitch - 0.5F)); (slot + 0.5F) * pitch < to;
       ++slot) {
    visitor((slot + 0.5F) * pitch);
  }
}

namespace finishes {
inline constexpr Finish steel{{0.33F, 0.35F, 0.36F}, 0.8F};
inline constexpr Finish dark_paint{{0.035F, 0.06F, 0.06F}, 0.5F};
inline constexpr Finish frame_paint{{0.11F, 0.16F, 0.16F}, 0.55F};
inline constexpr Finish enamel{{0.52F, 0.52F, 0.46F}, 0.55F};
inline constexpr Finish red_paint{{0.36F, 0.018F, 0.012F}, 0.8F};
inline constexpr Finish sign_blue{{0.02F, 0.07F, 0.18F}, 0.5F};
inline constexpr Finish varnish{{0.26F, 0.125F, 0.04F}, 0.7F};
inline constexpr Finish rubber{{0.015F, 0.015F, 0.016F}, 0.4F};
inline constexpr Finish hole{Vec3(0), 0};
inline constexpr Finish blood{Vec3(0.7F), 0.75F};
inline constexpr Finish paper{Vec3(0.8F), 0.05F};
}  // namespace finishes

/// A wall of `fill`'s style, upright on the middle of its foot. `floor` is the height of its floor.
void build_wall(const Site& site, Fill fill, const Mount& foot, glm::vec2 size, float floor);

void build_shell(const Site& site);
void build_doorways(const Site& site);
void build_stairs(const Site& site);
void dress_walls(const Site& site);
void dress_ceilings(const Site& site);
void build_lamps(const Site& site);
void build_signs(const Site& site);
void lay_stains(const Site& site);

}  // namespace zombs
