#include "levels/navigation/field_search.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <utility>

#include "levels/navigation/route.hpp"
#include "levels/navigation/search.hpp"

namespace zombs::levels {
namespace {

/// More than any route costs, so a second best takes only the nodes that no goal has reached.
constexpr double second_best_cells = 1e9;

}  // namespace

void FieldSearch::begin(FieldQuery query) {
  query_ = std::move(query);
  const bool climbs = query_.gait == Gait::climb;
  const std::size_t count = level_.grid().cell_count() * (climbs ? all_axes.size() : 1);
  field_ = {.first_node = climbs ? 0 : graph_.first_node(query_.up),
            .links = std::vector(count, RouteField::no_route),
            .slopes = std::vector<std::uint8_t>(climbs ? 0 : count),
            .hunters = query_.hunters,
            .ledge = query_.ledge,
            .foot = query_.foot};
  visits_.assign(count, {});
  open_.clear();
  for (const NodeCost& crowd : query_.crowded)
    visits_.at(crowd.node - field_.first_node).crowd_toll = crowd.cells;
  for (const NodeCost& end : query_.goals) reach(end.node, end.cells, RouteField::end);
  for (const NodeCost& end : query_.second_bests)
    reach(end.node, second_best_cells + end.cells, RouteField::end);
}

std::uint32_t FieldSearch::advance(std::uint32_t budget) {
  std::uint32_t spent = 0;
  while (spent < budget && !open_.empty()) {
    std::pop_heap(open_.begin(), open_.end());
    const Node node = open_.back().node;
    open_.pop_back();
    if (std::exchange(visit_of(node).settled, true)) continue;
    ++spent;
    expand(node);
  }
  return spent;
}

void FieldSearch::reach(Node node, double distance, std::uint8_t link) {
  Visit& visit = visits_.at(node - field_.first_node);
  std::uint8_t& known = field_.links[node - field_.first_node];
  if (known != RouteField::no_route && visit.distance <= distance) return;
  visit.distance = distance;
  known = link;
  open_.push_back({distance, node});
  std::push_heap(open_.begin(), open_.end());
}

/// Reaches the neighbours that are farther out, and chooses among the others the steepest way down.
void FieldSearch::expand(Node node) {
  // A diagonal is only for squeezing past furniture. At its true length it would be cheaper than
  // the marching estimate beside it, and draw a horde into a line.
  constexpr double diagonal_cells = 1.75;
  const Axis up = graph_.up_of(node);
  const Cell cell = graph_.cell_of(node);
  const double distance = visit_of(node).distance;
  const bool is_near_prop = graph_.is_near_prop(cell, query_.scenery);
  std::uint8_t& way = field_.links[node - field_.first_node];
  const bool is_end = way == RouteField::end;
  double steepest = 0;
  for (unsigned links = graph_.links_from(node, query_.gait); links != 0; links &= links - 1) {
    const int index = std::countr_zero(links);
    const WalkGraph::Link& link = graph_.link(up, index);
    if (is_near_prop && !graph_.is_link_free(cell, up, link, query_.scenery)) continue;
    const Node next = node + link.offset;
    if (visit_of(next).settled) {
      const double slope = (distance - visit_of(next).distance) / link.length_cells;
      if (!is_end && slope > steepest) way = static_cast<std::uint8_t>(index);
      steepest = std::max(steepest, slope);
      continue;
    }
    const float toll =
        toll_at(level_, cell + link.step, query_.tolls, query_.scenery, query_.glass_toll);
    if (toll == SearchQuery::barred) continue;
    const double cost = 1 + visit_of(next).crowd_toll;
    const double there = query_.gait == Gait::climb ? distance + link.length_cells
                         : link.length_cells > 1    ? distance + diagonal_cells * cost
                                                    : distance_across(next, index, distance, cost);
    reach(next, there + toll, link.back);
  }
  if (distance >= second_best_cells) way |= RouteField::falls_short;
  if (is_end || is_near_prop || query_.gait == Gait::climb || !is_in_the_open(node, cell)) return;
  Vec3 slope(0);
  for (const int first : {0, 2}) {
    const int index = drop_along(node, first) >= drop_along(node, first + 1) ? first : first + 1;
    slope += Vec3(graph_.link(up, index).step) * static_cast<float>(drop_along(node, index));
  }
  field_.slopes[node - field_.first_node] = packed_slope(slope, up);
}

/// The distance of a node that is entered by a straight link from one at `behind`. If a neighbour
/// to one side is settled too, the front crosses it at a slant.
double FieldSearch::distance_across(Node node, int link, double behind, double cost) {
  const Axis up = graph_.up_of(node);
  double best = behind + cost;
  const int first_side = link < 2 ? 2 : 0;
  for (const int side : {first_side, first_side + 1}) {
    if ((graph_.links_from(node, Gait::walk) >> side & 1U) == 0) continue;
    const Visit& beside = visit_of(node + graph_.link(up, side).offset);
    const double lead = behind - beside.distance;
    if (!beside.settled || lead >= cost) continue;
    best = std::min(best, behind + (std::sqrt(2 * cost * cost - lead * lead) - lead) / 2);
  }
  return best;
}

/// How much nearer to the end the node at a link's far end is, or 0.
double FieldSearch::drop_along(Node node, int link) {
  const Visit& next = visit_of(node + graph_.link(graph_.up_of(node), link).offset);
  return next.settled ? visit_of(node).distance - next.distance : 0;
}

/// Whether a body can leave a cell in any direction, from anywhere in it.
bool FieldSearch::is_in_the_open(Node node, Cell cell) const {
  constexpr unsigned all_level_links = 0xff;
  const Cell around = 1 - glm::abs(step_of(query_.up));
  return graph_.links_from(node, Gait::walk) == all_level_links &&
         !any_cell(cell - around, cell + around,
                   [&](Cell each) { return level_.is_cluttered(each); });
}

}  // namespace zombs::levels
