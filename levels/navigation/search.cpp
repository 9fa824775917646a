#include "levels/navigation/search.hpp"

#include <algorithm>
#include <bit>
#include <utility>

namespace zombs::levels {
namespace {

/// The length of the shortest way between two cells with nothing between them. On a climb, a
/// descent over an edge changes two coordinates for the price of one.
double least_distance(Cell from, Cell to, Gait gait) {
  const Cell apart = glm::abs(to - from);
  const int longest = std::max({apart.x, apart.y, apart.z});
  const int rest = apart.x + apart.y + apart.z - longest;
  return gait == Gait::walk ? longest + (std::numbers::sqrt2 - 1) * rest : longest;
}

}  // namespace

std::vector<float> door_tolls(std::span<const DoorStatus> doors, std::span<const Item> keys,
                              const DoorRules& rules) {
  std::vector<float> tolls;
  tolls.reserve(doors.size());
  for (const DoorStatus& door : doors) {
    const bool barred =
        door.sealed || (door.lock && std::find(keys.begin(), keys.end(), *door.lock) == keys.end());
    tolls.push_back(door.open ? 0 : barred ? SearchQuery::barred : rules.detour_cells);
  }
  return tolls;
}

float toll_at(const Level& level, Cell cell, std::span<const float> door_tolls,
              const SceneryStatus& scenery, float glass_toll) {
  if (!scenery.breakables.empty()) {
    if (const auto index = level.whole_breakable_in(cell, scenery))
      return level.plan().breakables[*index].is_fragile() ? glass_toll : SearchQuery::barred;
  }
  const std::optional<std::uint32_t> door =
      door_tolls.empty() ? std::nullopt : level.door_in(level.grid().index_of(cell));
  return door && *door < door_tolls.size() ? door_tolls[*door] : 0;
}

void Search::begin(SearchQuery query) {
  query_ = std::move(query);
  const bool climbs = query_.gait == Gait::climb;
  first_node_ = climbs ? 0 : graph_.first_node(graph_.up_of(query_.start));
  visits_.resize(level_.grid().cell_count() * (climbs ? all_axes.size() : 1));
  ++search_;
  open_.clear();
  if (query_.goal) goal_cell_ = graph_.cell_of(*query_.goal);
  reach(query_.start, graph_.cell_of(query_.start), 0, WalkGraph::no_link);
  for (const Node start : query_.more_starts)
    reach(start, graph_.cell_of(start), 0, WalkGraph::no_link);
}

std::uint32_t Search::advance(std::uint32_t budget) {
  std::uint32_t spent = 0;
  while (spent < budget && !open_.empty()) {
    std::pop_heap(open_.begin(), open_.end());
    const Node node = open_.back().node;
    open_.pop_back();
    if (std::exchange(visits_[node - first_node_].settled, true)) continue;
    ++spent;
    node == query_.goal ? open_.clear() : expand(node);
  }
  return spent;
}

void Search::reach(Node node, Cell cell, double distance, std::uint8_t link_back) {
  Visit& visit = visits_.at(node - first_node_);
  if (visit.search == search_ && (visit.settled || visit.distance <= distance)) return;
  visit = {distance, search_, link_back};
  const double remaining = query_.goal ? least_distance(cell, goal_cell_, query_.gait) : 0;
  open_.push_back({distance + remaining, static_cast<float>(remaining), node});
  std::push_heap(open_.begin(), open_.end());
}

void Search::expand(Node node) {
  const Axis up = graph_.up_of(node);
  const Cell cell = graph_.cell_of(node);
  const double distance = visits_[node - first_node_].distance;
  const SceneryStatus& scenery = query_.scenery;
  const bool is_near_prop = graph_.is_near_prop(cell, scenery);
  for (unsigned links = graph_.links_from(node, query_.gait); links != 0; links &= links - 1) {
    const WalkGraph::Link& link = graph_.link(up, std::countr_zero(links));
    const Cell next = cell + link.step;
    const float toll = toll_at(level_, next, query_.tolls, scenery, query_.glass_toll);
    if (toll == SearchQuery::barred) continue;
    if (is_near_prop && !graph_.is_link_free(cell, up, link, scenery)) continue;
    reach(node + link.offset, next, distance + link.length_cells + toll, link.back);
  }
}

const Search::Visit* Search::settled_visit(Node node) const {
  if (node - first_node_ >= visits_.size()) return nullptr;
  const Visit& visit = visits_[node - first_node_];
  return visit.search == search_ && visit.settled ? &visit : nullptr;
}

std::optional<double> Search::distance_to(Node node) const {
  const Visit* visit = settled_visit(node);
  return visit != nullptr ? std::optional(visit->distance) : std::nullopt;
}

std::vector<Node> Search::path_to(Node node) const {
  std::vector<Node> path;
  while (const Visit* visit = settled_visit(node)) {
    path.push_back(node);
    if (visit->link_back == WalkGraph::no_link) break;
    node += graph_.link(graph_.up_of(node), visit->link_back).offset;
  }
  std::reverse(path.begin(), path.end());
  return path;
}

}  // namespace zombs::levels
