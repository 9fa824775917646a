#include "levels/navigation/detour_search.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <map>
#include <queue>
#include <utility>

namespace zombs::levels {
namespace {

/// Along a shorter edge, collision's tolerance hides what holds the body.
constexpr float shortest_edge = 5 * Space::tolerance;

class Lattice {
public:
  Lattice(const Traveller& traveller, const DetourQuery& query, const Space& space) {
    const Vec3 half = traveller.motion.bounds(traveller.body).half_size();
    std::vector<Vec3> corners = query.marks;
    corners.insert(corners.end(), {traveller.centre(), query.window.min, query.window.max});
    for (const Box& solid : space.solids_near(query.window.grown(half + Space::tolerance)))
      corners.insert(corners.end(), {solid.min - half, solid.max + half});
    for (int dimension = 0; dimension < 3; ++dimension) {
      std::vector<float>& planes = planes_[dimension];
      for (const Vec3 corner : corners)
        planes.push_back(glm::clamp(corner, query.window.min, query.window.max)[dimension]);
      std::ranges::sort(planes);
      const auto are_one = [](float low, float high) { return high - low < Space::tolerance / 2; };
      planes.erase(std::unique(planes.begin(), planes.end(), are_one), planes.end());
      size_[dimension] = static_cast<int>(planes.size());
    }
  }

  bool contains(Cell vertex) const { return vertex == glm::clamp(vertex, Cell(0), size_ - 1); }
  std::int64_t index_of(Cell vertex) const {
    return (std::int64_t{vertex.x} * size_.y + vertex.y) * size_.z + vertex.z;
  }
  Vec3 at(Cell vertex) const {
    return {planes_[0][vertex.x], planes_[1][vertex.y], planes_[2][vertex.z]};
  }
  Cell vertex_at(Vec3 point) const {
    Cell vertex;
    for (int dimension = 0; dimension < 3; ++dimension) {
      const std::vector<float>& planes = planes_[dimension];
      const auto above = std::ranges::upper_bound(planes, point[dimension]) - planes.begin();
      vertex[dimension] = std::max(static_cast<int>(above) - 1, 0);
    }
    return vertex;
  }

private:
  std::array<std::vector<float>, 3> planes_;
  Cell size_{};
};

class DetourSearch {
public:
  DetourSearch(const Traveller& traveller, const DetourQuery& query, const Level& level,
               const Space& space)
      : traveller_(traveller),
        query_(query),
        level_(level),
        space_(space),
        half_(traveller.motion.bounds(traveller.body).half_size()),
        lattice_(traveller, query, space) {}

  std::optional<std::vector<Waypoint>> run() {
    const int most_expansions = query_.effort == Effort::quick ? 2000 : 12000;
    reach({.vertex = lattice_.vertex_at(traveller_.centre()), .up = traveller_.motion.up});
    for (int expanded = 0; expanded < most_expansions && !open_.empty();) {
      Visit& visit = visits_.at(open_.top().second);
      open_.pop();
      if (std::exchange(visit.settled, true)) continue;
      if (query_.is_goal(lattice_.at(visit.vertex))) return points_to(visit);
      expand(visit);
      ++expanded;
    }
    return std::nullopt;
  }

private:
  struct Visit {
    Cell vertex{};
    Axis up{};  ///< On the edge by which it was reached.
    float cost = 0;
    const Visit* from = nullptr;
    bool settled = false;
  };

  void reach(const Visit& visit) {
    // Overrating the rest of the way saves most expansions, and lengthens few routes.
    constexpr float greed = 2;
    const std::int64_t index = lattice_.index_of(visit.vertex);
    visits_[index] = visit;
    const float rest = glm::distance(lattice_.at(visit.vertex), query_.aim);
    open_.emplace(-(visit.cost + greed * rest), index);
  }

  void expand(const Visit& visit) {
    constexpr float clamber_cost = 5;  // Times that of walking as far.
    const Axis own_up = traveller_.motion.up;
    const Vec3 here = lattice_.at(visit.vertex);
    for (const Axis way : all_axes) {
      const Cell next = visit.vertex + step_of(way);
      if (!lattice_.contains(next)) continue;
      const float length = glm::distance(here, lattice_.at(next));
      const bool clambers = !traveller_.clings && way == own_up;
      const float cost = visit.cost + length * (clambers ? clamber_cost : 1);
      const auto known = visits_.find(lattice_.index_of(next));
      if (known != visits_.end() && (known->second.settled || known->second.cost <= cost)) continue;
      const Box midway = Box::around((here + lattice_.at(next)) / 2.0F, half_);
      if (!space_.fits(midway) || !space_.fits(Box::around(lattice_.at(next), half_))) continue;
      const std::optional<Axis> up =
          length < shortest_edge ? visit.up : up_along(way, midway, visit.up);
      if (up) reach({next, *up, cost, &visit});
    }
  }

  /// The up with which the traveller can go one way from a place, if it can.
  std::optional<Axis> up_along(Axis way, const Box& bounds, Axis last_up) const {
    const auto pressed = [&](Axis up) {
      return bounds.moved(direction_of(up) * (-3 * Space::tolerance));
    };
    const auto holds = [&](Axis up) {
      return dimension_of(up) != dimension_of(way) && !space_.fits(pressed(up));
    };
    const auto is_furniture = [&](Axis up) { return level_.walls().fits(pressed(up)); };
    if (!traveller_.clings) {
      const auto can_clamber = [&](Axis up) { return holds(up) && is_furniture(up); };
      const bool can_go = way == last_up ? std::ranges::any_of(all_axes, can_clamber)
                                         : way == opposite(last_up) || holds(last_up);
      return can_go ? std::optional(last_up) : std::nullopt;
    }
    const Grid& grid = level_.grid();
    const auto can_cling = [&](Axis up) {
      return holds(up) && (grid.can_hold(grid.cell_at(bounds.centre()), up) || is_furniture(up));
    };
    if (can_cling(last_up)) return last_up;
    const auto* other = std::ranges::find_if(all_axes, can_cling);
    return other != all_axes.end() ? std::optional(*other) : std::nullopt;
  }

  /// The ends of the straight stretches and, where the up changes, a point just round the corner.
  std::vector<Waypoint> points_to(const Visit& goal) const {
    constexpr float past_corner = 0.05F;
    std::vector<const Visit*> path;
    for (const Visit* each = &goal; each->from != nullptr; each = each->from) path.push_back(each);
    std::ranges::reverse(path);
    std::vector<Waypoint> points;
    Cell last_step(0);
    for (const Visit* each : path) {
      const Vec3 down = direction_of(each->up) * (-traveller_.body.height / 2);
      const Vec3 end = lattice_.at(each->vertex) + down;
      const Cell step = each->vertex - each->from->vertex;
      if (each->up != each->from->up) {
        const Vec3 corner = lattice_.at(each->from->vertex) + down;
        points.push_back({approach(corner, end, past_corner), each->up});
      } else if (step == last_step) {
        points.pop_back();
      }
      points.push_back({end, each->up});
      last_step = step;
    }
    return points;
  }

  const Traveller& traveller_;
  const DetourQuery& query_;
  const Level& level_;
  const Space& space_;
  Vec3 half_;
  Lattice lattice_;
  std::map<std::int64_t, Visit> visits_;
  std::priority_queue<std::pair<float, std::int64_t>> open_;  ///< By negated estimate.
};

}  // namespace

std::optional<std::vector<Waypoint>> find_detour(const Traveller& traveller,
                                                 const DetourQuery& query, const Level& level,
                                                 const Space& space) {
  return DetourSearch(traveller, query, level, space).run();
}

}  // namespace zombs::levels
