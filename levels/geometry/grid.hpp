#pragma once

#include <algorithm>
#include <cstddef>
#include <vector>

#include "levels/geometry/shapes.hpp"

namespace zombs::levels {

/// What a cell is: solid, or open with walls and a floor in some style. Beyond a `sky` cell the
/// edge of the grid is not drawn, and in one the hook has nothing to hold.
ZOMBS_ENUM(Fill, solid, ward, tiled, service, office, arena, nursery, morgue, burnt, roof, sky)

/// The character of each fill in a level file.
inline constexpr std::string_view fill_legend = "#.,:=+;%!_~";

/// Cubic cells from the origin. All outside them is solid.
class Grid {
public:
  static constexpr int max_side_cells = 1024;
  static constexpr int max_cells = 2 * max_side_cells * max_side_cells;
  /// Farther out, a float is too coarse for collision's tolerance.
  static constexpr float max_side_metres = 4096;

  Grid(Cell size, float cell_metres)
      : size_(size),
        cell_metres_(cell_metres),
        cells_per_metre_(1 / cell_metres),
        fills_(size.x * size.y * size.z, Fill::solid) {}

  Cell size() const { return size_; }
  float cell_metres() const { return cell_metres_; }
  int cell_count() const { return static_cast<int>(fills_.size()); }

  bool contains(Cell cell) const {
    return cell.x >= 0 && cell.y >= 0 && cell.z >= 0 && cell.x < size_.x && cell.y < size_.y &&
           cell.z < size_.z;
  }
  Fill fill(Cell cell) const { return contains(cell) ? fills_[index_of(cell)] : Fill::solid; }
  bool is_solid(Cell cell) const { return fill(cell) == Fill::solid; }
  /// Whether a body can be in a cell with this up.
  bool can_hold(Cell cell, Axis up) const {
    return !is_solid(cell) && (up == level_up || fill(cell) != Fill::sky);
  }
  void set(Cell cell, Fill fill) { fills_[index_of(cell)] = fill; }

  /// Linear in `cell`, so it also turns a step between cells into one between indices.
  int index_of(Cell cell) const { return (cell.y * size_.z + cell.z) * size_.x + cell.x; }
  Cell cell_of(int index) const {
    return {index % size_.x, index / (size_.x * size_.z), index / size_.x % size_.z};
  }

  /// The index of the slice of cells that a coordinate lies in. Coordinates outside the grid give
  /// -1 or its size.
  int slice_at(float coordinate, int dimension) const {
    const auto last = static_cast<float>(size_[dimension]);
    const float slice = std::clamp(coordinate * cells_per_metre_, -1.0F, last);
    return slice < 0 ? -1 : static_cast<int>(slice);
  }
  [[gnu::always_inline]] Cell cell_at(Vec3 point) const {
    return {slice_at(point.x, 0), slice_at(point.y, 1), slice_at(point.z, 2)};
  }

  Box box_of(Cell cell) const { return {Vec3(cell) * cell_metres_, Vec3(cell + 1) * cell_metres_}; }
  /// The middle of the face that one stands on with this up.
  [[gnu::always_inline]] Vec3 floor_of(Cell cell, Axis up) const {
    return (Vec3(cell) + (Vec3(1) - direction_of(up)) * 0.5F) * cell_metres_;
  }

private:
  Cell size_;
  float cell_metres_;
  float cells_per_metre_;
  std::vector<Fill> fills_;
};

/// Whether `test` holds for any cell from `first` to `last`, both included.
template <class Test>
bool any_cell(Cell first, Cell last, Test&& test) {
  for (int y = first.y; y <= last.y; ++y) {
    for (int z = first.z; z <= last.z; ++z) {
      for (int x = first.x; x <= last.x; ++x) {
        if (test(Cell(x, y, z))) return true;
      }
    }
  }
  return false;
}

template <class Visitor>
void for_each_cell(Cell first, Cell last, Visitor&& visitor) {
  any_cell(first, last, [&](Cell cell) { return visitor(cell), false; });
}

}  // namespace zombs::levels
