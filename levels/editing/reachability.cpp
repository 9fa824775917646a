#include "levels/editing/reachability.hpp"

#include <bit>
#include <map>

#include "levels/navigation/search.hpp"

namespace zombs::editing {
namespace {

constexpr Access no_access{Access::Way::never};
constexpr Access free_access{Access::Way::at_once};
constexpr Access access_by_objective{Access::Way::objective};

Access access_by(Item key) {
  return {Access::Way::key, key};
}

Access access_through(const levels::DoorPlan& door) {
  if (door.sealed) return access_by_objective;
  return door.lock ? access_by(*door.lock) : free_access;
}

Access access_to(const levels::Level& level, int cell) {
  if (level.whole_breakable_in(level.grid().cell_of(cell), level.initial_scenery()))
    return access_by_objective;
  const std::optional<std::uint32_t> door = level.door_in(cell);
  return door ? access_through(level.plan().doors[*door]) : free_access;
}

/// Walks from the cells of `frontier` to every one beside them that `enter` accepts.
template <class Enter>
void spread(const levels::Level& level, std::vector<int> frontier, Enter&& enter) {
  const levels::WalkGraph& graph = level.graph();
  const levels::Node first = graph.first_node(levels::level_up);
  std::erase_if(frontier, [&](int cell) { return !enter(cell); });
  while (!frontier.empty()) {
    const int cell = frontier.back();
    frontier.pop_back();
    for (unsigned links = graph.links_from(first + cell, Gait::walk); links != 0;
         links &= links - 1) {
      const int next = cell + graph.link(levels::level_up, std::countr_zero(links)).offset;
      if (enter(next)) frontier.push_back(next);
    }
  }
}

std::optional<int> cell_under(const levels::Level& level, Vec3 position) {
  const std::optional<levels::Node> node = level.graph().locate(position, levels::level_up);
  if (!node) return std::nullopt;
  return *node - level.graph().first_node(levels::level_up);
}

/// Whether a key lies, or is given, in a cell that has been reached.
bool is_found(const levels::Level& level, Access key, const std::vector<Access>& access) {
  const auto is_reached = [&](Item item, Vec3 position) {
    if (access_by(item) != key) return false;
    const std::optional<int> cell = cell_under(level, position);
    return cell && access[*cell] != no_access;
  };
  const auto holds = [&](const std::vector<Item>& items, Vec3 position) {
    return std::ranges::any_of(items, [&](Item item) { return is_reached(item, position); });
  };
  const levels::LevelPlan& plan = level.plan();
  return std::ranges::any_of(plan.pickups,
                             [&](auto& it) { return is_reached(it.item, it.position); }) ||
         std::ranges::any_of(plan.survivors,
                             [&](auto& it) { return holds(it.gifts, it.position); }) ||
         std::ranges::any_of(plan.starts, [&](auto& it) { return holds(it.items, it.position); });
}

}  // namespace

std::vector<std::uint32_t> walking_areas(const levels::Level& level) {
  std::vector<std::uint32_t> areas(level.grid().cell_count());
  std::uint32_t count = 0;
  const auto is_new = [&](int cell) {
    return areas[cell] == 0 && access_to(level, cell) == free_access;
  };
  for (int seed = 0; seed < level.grid().cell_count(); ++seed) {
    if (!is_new(seed) || !level.graph().can_stand(level.grid().cell_of(seed), levels::level_up))
      continue;
    ++count;
    spread(level, {seed}, [&](int cell) {
      if (!is_new(cell)) return false;
      areas[cell] = count;
      return true;
    });
  }
  return areas;
}

std::vector<Access> access_by_keys(const levels::Level& level, Vec3 start) {
  std::vector<Access> access(level.grid().cell_count());
  std::map<Access, std::vector<int>> shut_doors;  // The doors reached so far, by what opens them.
  if (const std::optional<int> cell = cell_under(level, start)) shut_doors[free_access] = {*cell};
  std::vector<Access> held;
  while (!shut_doors.empty()) {
    // An unreachable key is taken last, to show what it would open.
    auto next = std::ranges::find_if(shut_doors, [&](const auto& doors) {
      return doors.first == access_by_objective || is_found(level, doors.first, access);
    });
    if (next == shut_doors.end()) next = shut_doors.begin();
    const Access carried = held.emplace_back(next->first);
    spread(level, std::move(shut_doors.extract(next).mapped()), [&](int cell) {
      if (access[cell] != no_access) return false;
      const Access needed = access_to(level, cell);
      if (std::ranges::count(held, needed) == 0) {
        shut_doors[needed].push_back(cell);
        return false;
      }
      access[cell] = carried;
      return true;
    });
  }
  return access;
}

std::optional<PlannedRoute> route_between(const levels::Level& level, Vec3 from, Vec3 to) {
  const levels::WalkGraph& graph = level.graph();
  const std::optional<levels::Node> start = graph.locate(from, levels::level_up);
  const std::optional<levels::Node> goal = graph.locate(to, levels::level_up);
  if (!start || !goal) return std::nullopt;
  std::vector<float> keyless;
  for (const levels::DoorPlan& door : level.plan().doors) {
    keyless.push_back(access_through(door) == free_access ? 0 : levels::SearchQuery::barred);
  }
  const std::vector<float> all_open(keyless.size());
  levels::Search search(level);
  for (const auto& [gait, tolls] :
       {std::pair(Gait::walk, keyless), {Gait::walk, all_open}, {Gait::climb, all_open}}) {
    search.begin({*start, goal, gait, tolls});
    search.advance(levels::Search::unlimited);
    const std::optional<double> cells = search.distance_to(*goal);
    if (!cells) continue;
    PlannedRoute route{.metres = static_cast<float>(*cells) * level.grid().cell_metres(),
                       .gait = gait};
    for (const levels::Node node : search.path_to(*goal)) {
      route.points.push_back(graph.position_of(node));
      const Access needed = access_to(level, level.grid().index_of(graph.cell_of(node)));
      if (needed != free_access && std::ranges::count(route.needs, needed) == 0) {
        route.needs.push_back(needed);
      }
    }
    return route;
  }
  return std::nullopt;
}

}  // namespace zombs::editing
