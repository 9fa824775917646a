#include "levels/geometry/walk_graph.hpp"

#include <bit>
#include <utility>

#include "levels/geometry/props.hpp"

namespace zombs::levels {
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
    : grid_(grid),
      space_(space),
      body_(body),
      standing_(grid.cell_count() * all_axes.size()),
      masks_(standing_.size()) {
  lay_out_links();
  for (const Axis up : all_axes) {
    for_each_cell(Cell(0), grid.size() - 1, [&](Cell cell) {
      standing_[node(cell, up)] = grid.can_hold(cell, up) && grid.is_solid(cell - step_of(up)) &&
                                  space.fits(body_at(grid.floor_of(cell, up), up));
    });
  }
  for (Node from = 0; from < masks_.size(); ++from) {
    if (!standing_[from]) continue;
    const Cell cell = cell_of(from);
    const Axis up = up_of(from);
    for (int index = 0; index < link_count; ++index) {
      // Each link is tested once, from its lower node, and set at both ends, so that the graph is
      // symmetric.
      const Link& step = link(up, index);
      if (step.offset <= 0 || !is_passable(cell, up, index)) continue;
      masks_[from] |= 1U << index;
      masks_[from + step.offset] |= 1U << step.back;
    }
  }
  if (space.has_obstacles()) drop_pockets();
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

bool WalkGraph::is_passable(Cell cell, Axis up, int index) const {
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
  return is_straight_walk(grid_.floor_of(cell, up), grid_.floor_of(cell + step.step, up), up);
}

std::vector<std::vector<Node>> WalkGraph::regions() const {
  std::vector<std::vector<Node>> regions;
  std::vector<bool> seen(grid_.cell_count());
  const Node first = first_node(level_up);
  for (Node seed = first; seed < first + seen.size(); ++seed) {
    if (!standing_[seed] || seen[seed - first]) continue;
    seen[seed - first] = true;
    std::vector<Node>& region = regions.emplace_back(1, seed);
    for (std::size_t i = 0; i < region.size(); ++i) {
      for (unsigned links = links_from(region[i], Gait::walk); links != 0; links &= links - 1) {
        const Node next = region[i] + link(level_up, std::countr_zero(links)).offset;
        if (!seen[next - first]) region.push_back(next);
        seen[next - first] = true;
      }
    }
  }
  std::stable_sort(regions.begin(), regions.end(),
                   [](const auto& one, const auto& other) { return one.size() > other.size(); });
  return regions;
}

bool WalkGraph::reaches_at_least(Node start, std::size_t count) const {
  std::vector<Node> reached{start};
  for (std::size_t i = 0; i < reached.size() && reached.size() < count; ++i) {
    for (unsigned links = links_from(reached[i], Gait::walk); links != 0; links &= links - 1) {
      const Node next = reached[i] + link(up_of(start), std::countr_zero(links)).offset;
      if (std::ranges::count(reached, next) == 0) reached.push_back(next);
    }
  }
  return reached.size() >= count;
}

/// Whether the floor goes on beside a node where its links do not.
bool WalkGraph::is_hemmed_in(Node node) const {
  for (int index = 0; index < first_diagonal; ++index) {
    const Cell beside = cell_of(node) + link(level_up, index).step;
    const bool has_floor = !grid_.is_solid(beside) && grid_.is_solid(beside - step_of(level_up));
    if (has_floor && (masks_[node] >> index & 1U) == 0) return true;
  }
  return false;
}

/// Furniture can close every link round a few cells that a body can still squeeze into. Left in the
/// graph, they would be places that no route leads to or from.
void WalkGraph::drop_pockets() {
  constexpr std::size_t least_room = 8;
  const std::vector<std::vector<Node>> floors = regions();
  for (const std::vector<Node>& region : floors) {
    if (region.size() >= std::min(least_room, floors.front().size()) ||
        std::none_of(region.begin(), region.end(), [&](Node node) { return is_hemmed_in(node); })) {
      continue;
    }
    for (const Node node : region) cut(node);
  }
}

void WalkGraph::cut(Node node) {
  standing_[node] = false;
  for (unsigned links = std::exchange(masks_[node], 0); links != 0; links &= links - 1) {
    const Link& step = link(up_of(node), std::countr_zero(links));
    masks_[node + step.offset] &= ~(1U << step.back);
  }
}

bool WalkGraph::is_near_prop(Cell cell, const SceneryStatus& scenery) const {
  if (scenery.props.empty()) return false;
  const Vec3 reach(grid_.cell_metres() + body_.height);
  return solid_prop_in(scenery.props, grid_.box_of(cell).grown(reach)) != nullptr;
}

bool WalkGraph::is_link_free(Cell cell, Axis up, const Link& step,
                             const SceneryStatus& scenery) const {
  if (step.up != up) return has_room(cell + step.step, step.up, scenery);
  return is_straight_charge(grid_.floor_of(cell, up), grid_.floor_of(cell + step.step, up), up,
                            scenery);
}

bool WalkGraph::has_room(Cell cell, Axis up, const SceneryStatus& scenery) const {
  return can_stand(cell, up) && (!scenery.has_obstacles() ||
                                 space_.with(scenery).fits(body_at(grid_.floor_of(cell, up), up)));
}

std::optional<Node> WalkGraph::locate(Vec3 feet, Axis up, const SceneryStatus& scenery) const {
  Cell cell = grid_.cell_at(feet + direction_of(up) * (grid_.cell_metres() / 4));
  if (grid_.is_solid(cell)) return std::nullopt;
  while (!grid_.is_solid(cell - step_of(up))) cell -= step_of(up);
  if (has_room(cell, up, scenery)) return node(cell, up);

  constexpr int reach_cells = 2;
  const Cell reach = (1 - glm::abs(step_of(up))) * reach_cells;
  std::vector<std::pair<float, Node>> nearby;
  for_each_cell(cell - reach, cell + reach, [&](Cell other) {
    if (!has_room(other, up, scenery)) return;
    nearby.emplace_back(length_squared(grid_.floor_of(other, up) - feet), node(other, up));
  });
  std::sort(nearby.begin(), nearby.end());
  for (const auto& [distance, candidate] : nearby) {
    if (is_straight_walk(feet, position_of(candidate), up, scenery)) return candidate;
  }
  const Vec3 eye_level = direction_of(up) * body_.eye_height;
  const Vec3 eyes =
      flattened(feet, up) + grid_.floor_of(cell, up) * glm::abs(direction_of(up)) + eye_level;
  for (const auto& [distance, candidate] : nearby) {
    if (space_.with(scenery).is_clear(eyes, position_of(candidate) + eye_level)) return candidate;
  }
  return std::nullopt;
}

}  // namespace zombs::levels
