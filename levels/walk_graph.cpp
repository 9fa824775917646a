#include "levels/walk_graph.hpp"

#include <limits>

namespace zombs {
namespace {

constexpr int first_diagonal = 4;
constexpr int first_climb = 8;
constexpr int first_descent = 12;

/// The four directions along a surface, each beside its opposite.
Axis tangent(Axis up, int index) {
  return axis_along((dimension_of(up) + 1 + index / 2) % 3, index % 2 == 0);
}

/// The two straight links that a diagonal one lies between.
std::array<int, 2> sides_of(int diagonal) {
  return {diagonal % 2, 2 + diagonal / 2 % 2};
}

}  // namespace

WalkGraph::WalkGraph(const Grid& grid, const Space& space, const BodyRules& body)
    : grid_(grid), standing_(grid.cell_count() * all_axes.size()), masks_(standing_.size()) {
  lay_out_links();
  for (const Axis up : all_axes) {
    for_each_cell(Cell(0), grid.size() - 1, [&](Cell cell) {
      standing_[node(cell, up)] =
          !grid.is_solid(cell) && grid.is_solid(cell - step_of(up)) &&
          space.fits(Box::standing(grid.floor_of(cell, up), up, body.radius, body.height));
    });
  }
  for (Node from = 0; from < masks_.size(); ++from) {
    if (!standing_[from]) continue;
    const Cell cell = cell_of(from);
    const Axis up = up_of(from);
    for (int index = 0; index < link_count; ++index) {
      // A link is judged once, from its lower end, so that it always has its way back.
      const Link& step = link(up, index);
      if (step.offset <= 0 || !is_passable(cell, up, index, space, body)) continue;
      masks_[from] |= 1U << index;
      masks_[from + step.offset] |= 1U << step.back;
    }
  }
}

void WalkGraph::lay_out_links() {
  for (const Axis up : all_axes) {
    auto& links = links_[static_cast<int>(up)];
    for (int i = 0; i < first_diagonal; ++i) {
      const Axis ahead = tangent(up, i);
      const auto [one, other] = sides_of(i);
      const Cell diagonal = step_of(tangent(up, one)) + step_of(tangent(up, other));
      links[i] = {.step = step_of(ahead), .up = up, .length_cells = 1};
      links[first_diagonal + i] = {.step = diagonal, .up = up, .length_cells = std::numbers::sqrt2};
      links[first_climb + i] = {.step = Cell(0), .up = opposite(ahead), .length_cells = 1};
      links[first_descent + i] = {
          .step = step_of(ahead) - step_of(up), .up = ahead, .length_cells = 1};
    }
  }
  for (const Axis up : all_axes) {
    for (Link& there : links_[static_cast<int>(up)]) {
      there.offset = static_cast<std::int32_t>(node(there.step, there.up) - first_node(up));
      while (link(there.up, there.back).step != -there.step ||
             link(there.up, there.back).up != up) {
        ++there.back;
      }
    }
  }
}

bool WalkGraph::is_passable(Cell cell, Axis up, int index, const Space& space,
                            const BodyRules& body) const {
  const Link& step = link(up, index);
  if (!can_stand(cell + step.step, step.up)) return false;
  if (index >= first_descent) return !grid_.is_solid(cell + step.step + step_of(up));
  if (index >= first_climb) return true;
  if (index >= first_diagonal) {
    for (const int side : sides_of(index)) {
      const Cell beside = cell + link(up, side).step;
      if (grid_.is_solid(beside) || !grid_.is_solid(beside - step_of(up))) return false;
    }
  }
  const Box walker = Box::standing(grid_.floor_of(cell, up), up, body.radius, body.height);
  return space.free_fraction(walker, Vec3(step.step) * grid_.cell_metres()) == 1;
}

std::optional<Node> WalkGraph::locate(Vec3 feet, Axis up) const {
  Cell cell = grid_.cell_at(feet + direction_of(up) * (grid_.cell_metres() / 4));
  if (grid_.is_solid(cell)) return std::nullopt;
  while (!grid_.is_solid(cell - step_of(up))) cell -= step_of(up);
  if (can_stand(cell, up)) return node(cell, up);

  std::optional<Node> nearest;
  float least = std::numeric_limits<float>::infinity();
  for (int index = 0; index < first_climb; ++index) {
    const Cell beside = cell + link(up, index).step;
    const auto [one, other] = sides_of(index);
    const bool walled_off = index >= first_diagonal && grid_.is_solid(cell + link(up, one).step) &&
                            grid_.is_solid(cell + link(up, other).step);
    const float distance = length_squared(grid_.floor_of(beside, up) - feet);
    if (walled_off || !can_stand(beside, up) || distance >= least) continue;
    least = distance;
    nearest = node(beside, up);
  }
  return nearest;
}

}  // namespace zombs
