#include "levels/navigation/subgoal_graph.hpp"

#include <algorithm>

namespace zombs::levels {

SubgoalGraph::SubgoalGraph(const Grid& grid)
    : stride_(grid.size().x + 2),
      offsets_{1, stride_, -1, -stride_},
      squares_(stride_ * (grid.size().z + 2)) {
  const Cell last(grid.size().x - 1, 0, grid.size().z - 1);
  for_each_cell(Cell(0), last, [&](Cell cell) {
    if (!grid.is_solid(cell)) squares_[index_of(cell)].subgoal = plain;
  });
  for_each_cell(Cell(0), last, [&](Cell cell) {
    if (!is_open(cell) || !is_at_corner(index_of(cell))) return;
    squares_[index_of(cell)].subgoal = cells_.size();
    cells_.push_back(cell);
  });
  measure_clearances();
  first_links_.push_back(0);
  for (const Cell cell : cells_) {
    add_neighbours(index_of(cell), links_);
    first_links_.push_back(links_.size());
  }
}

void SubgoalGraph::find_entries(Cell cell, std::vector<Subgoal>& found) const {
  const int index = index_of(cell);
  found.clear();
  is_subgoal(index) ? found.push_back(squares_[index].subgoal) : add_neighbours(index, found);
}

bool SubgoalGraph::is_direct(Cell from, Cell to) const {
  while (from != to) {
    const Cell step = glm::sign(to - from);
    if (!can_step(index_of(from), step.x, step.z * stride_)) return false;
    from += step;
  }
  return true;
}

bool SubgoalGraph::is_at_corner(int index) const {
  for (int side = 0; side < side_count; ++side) {
    const int one_way = offsets_[side];
    const int other_way = offsets_[(side + 1) % side_count];
    if (!is_open(index + one_way + other_way) && is_open(index + one_way) &&
        is_open(index + other_way)) {
      return true;
    }
  }
  return false;
}

void SubgoalGraph::measure_clearances() {
  const auto measure = [&](int index, int side) {
    const int next = index + offsets_[side];
    if (!is_open(index) || !is_open(next)) return;
    squares_[index].clearance[side] = is_subgoal(next) ? 1 : 1 + squares_[next].clearance[side];
  };
  // Each side is measured against its direction, so that the next square is always done.
  const int last = static_cast<int>(squares_.size()) - 1;
  for (int index = 0; index <= last; ++index) {
    for (const int side : {0, 1}) measure(last - index, side);
    for (const int side : {2, 3}) measure(index, side);
  }
}

/// Walks each diagonal, and looks from it to the two sides that it lies between. No look may go
/// farther than the one before: what lies beyond is hidden, or as near by way of another subgoal.
void SubgoalGraph::add_neighbours(int index, std::vector<Subgoal>& found) const {
  std::array<int, side_count> limits{};
  for (int side = 0; side < side_count; ++side)
    limits[side] = look(index, side, Grid::max_side_cells, found);

  for (int side = 0; side < side_count; ++side) {
    const int other_side = (side + 1) % side_count;
    int limit = limits[side];
    int other_limit = limits[other_side];
    for (int at = index; can_step(at, offsets_[side], offsets_[other_side]);) {
      at += offsets_[side] + offsets_[other_side];
      if (is_subgoal(at)) {
        found.push_back(squares_[at].subgoal);
        break;
      }
      limit = look(at, side, limit, found);
      other_limit = look(at, other_side, other_limit, found);
    }
  }
}

/// Adds any subgoal within `limit` steps to one side, and returns how many of those are plain.
int SubgoalGraph::look(int index, int side, int limit, std::vector<Subgoal>& found) const {
  const int steps = squares_[index].clearance[side];
  if (steps > limit) return limit;
  const int end = index + steps * offsets_[side];
  if (steps == 0 || !is_subgoal(end)) return steps;
  found.push_back(squares_[end].subgoal);
  return steps - 1;
}

void extend_path(std::vector<Cell>& path, Cell to) {
  for (Cell at = path.back(); at != to;) {
    const Cell step = glm::sign(to - at);
    const Cell apart = glm::abs(to - at);
    const int diagonals = std::min(apart.x, apart.z);
    for (int count = diagonals > 0 ? diagonals : apart.x + apart.z; count > 0; --count)
      path.push_back(at += step);
  }
}

}  // namespace zombs::levels
