#pragma once

#include <array>
#include <cstdint>
#include <limits>
#include <span>
#include <vector>

#include "levels/geometry/grid.hpp"

namespace zombs::levels {

/// A length in whole numbers, which add up exactly. The two steps' ratio is a convergent of √2, so
/// any two paths that fit on a grid compare as their true lengths do.
using PathCost = std::int64_t;

/// The cost of the shortest way between two cells of a layer, with nothing between them.
inline PathCost octile_cost(Cell from, Cell to) {
  constexpr PathCost straight = 1'136'689;
  constexpr PathCost diagonal = 1'607'521;
  static_assert(straight > Grid::max_side_cells * Grid::max_side_cells);
  const Cell apart = glm::abs(to - from);
  return straight * std::max(apart.x, apart.z) + (diagonal - straight) * std::min(apart.x, apart.z);
}

/// The simple subgoal graph (Uras, Koenig and Hernández, 2013) of a grid's lowest layer, on which a
/// step goes to one of eight neighbours and cuts no corner. A shortest way need turn only at the
/// cells that lie diagonally off an obstacle's corner: those are the subgoals. Two are linked if
/// every octile way between them is open and meets no third.
class SubgoalGraph {
public:
  using Subgoal = std::uint32_t;

  explicit SubgoalGraph(const Grid& grid);

  std::size_t size() const { return cells_.size(); }
  Cell cell_of(Subgoal subgoal) const { return cells_[subgoal]; }
  std::span<const Subgoal> links_from(Subgoal subgoal) const {
    return {links_.begin() + first_links_[subgoal], links_.begin() + first_links_[subgoal + 1]};
  }

  // These take cells of the grid.

  bool is_open(Cell cell) const { return is_open(index_of(cell)); }
  /// Replaces `found` by the subgoals at which ways from an open cell enter the graph.
  void find_entries(Cell cell, std::vector<Subgoal>& found) const;
  /// Whether the way that `extend_path` takes is open.
  bool is_direct(Cell from, Cell to) const;

private:
  static constexpr Subgoal solid = std::numeric_limits<Subgoal>::max();
  static constexpr Subgoal plain = solid - 1;
  static constexpr int side_count = 4;

  struct Square {
    Subgoal subgoal = solid;  ///< Or `solid`, or `plain`.
    /// For each side, the steps that can be taken that way, the last of them onto any subgoal.
    std::array<std::uint16_t, side_count> clearance{};
  };

  /// The squares have a solid rim, so every cell has eight neighbours.
  int index_of(Cell cell) const { return (cell.z + 1) * stride_ + cell.x + 1; }
  bool is_open(int index) const { return squares_[index].subgoal != solid; }
  bool is_subgoal(int index) const { return squares_[index].subgoal < plain; }
  bool can_step(int index, int one_way, int other_way) const {
    return is_open(index + one_way) && is_open(index + other_way) &&
           is_open(index + one_way + other_way);
  }

  bool is_at_corner(int index) const;
  void measure_clearances();
  void add_neighbours(int index, std::vector<Subgoal>& found) const;
  int look(int index, int side, int limit, std::vector<Subgoal>& found) const;

  int stride_;
  std::array<int, side_count> offsets_;  ///< To each side in turn.
  std::vector<Square> squares_;
  std::vector<Cell> cells_;
  std::vector<std::uint32_t> first_links_;
  std::vector<Subgoal> links_;
};

/// Adds the cells of an octile way from the last of `path` to `to`, the diagonal steps first.
void extend_path(std::vector<Cell>& path, Cell to);

}  // namespace zombs::levels
