#include "actors/director/placement.hpp"

#include <algorithm>

#include "levels/search.hpp"

namespace zombs {
namespace {

std::vector<Node> nodes_away_from(Node origin, float distance, const Context& context) {
  const Level& level = context.level();
  std::vector<DoorStatus> doors;
  for (const DoorPlan& door : level.plan().doors)
    doors.push_back({.open = !door.lock, .lock = door.lock});
  Search search(level);
  search.begin({.start = origin, .tolls = door_tolls(doors, {}, context.rules().door)});
  search.advance(Search::unlimited);

  std::vector<Node> nodes;
  double farthest = 0;
  for (int cell = 0; cell < level.grid().cell_count(); ++cell) {
    const Node node = level.graph().first_node(level_up) + cell;
    const std::optional<double> cells = search.distance_to(node);
    if (!cells || level.door_in(cell)) continue;
    nodes.push_back(node);
    farthest = std::max(farthest, *cells);
  }
  const double least = std::min<double>(distance / level.grid().cell_metres(), farthest / 2);
  std::erase_if(nodes, [&](Node node) { return search.distance_to(node) < least; });
  return nodes;
}

}  // namespace

std::optional<Vec3> central_place(const Level& level) {
  const Grid& grid = level.grid();
  const Vec3 middle = flattened(Vec3(grid.size()) * (grid.cell_metres() / 2), level_up);
  const std::vector<std::vector<Node>> regions = level.graph().regions();
  if (regions.empty()) return std::nullopt;
  const auto off_middle = [&](Node node) {
    return length_squared(level.graph().position_of(node) - middle);
  };
  return level.graph().position_of(
      *std::min_element(regions[0].begin(), regions[0].end(),
                        [&](Node one, Node other) { return off_middle(one) < off_middle(other); }));
}

Vec3 place_near(Vec3 middle, const Context& context) {
  const BodyRules& body = context.rules().body;
  const float leeway = std::max(0.0F, context.level().grid().cell_metres() / 2 - body.radius);
  Random& random = context.random();
  const Vec3 offset{random.between(-leeway, leeway), 0, random.between(-leeway, leeway)};
  return context.level().standing_place(middle + offset, level_up, body).value_or(middle);
}

std::vector<Vec3> scattered_places(std::uint32_t count, Vec3 origin, float distance,
                                   const Context& context) {
  const Level& level = context.level();
  const std::optional<Node> start = level.graph().locate(origin, level_up);
  if (count == 0 || !start) return {};
  const std::vector<Node> nodes = nodes_away_from(*start, distance, context);
  if (nodes.empty()) return {};

  std::vector<Vec3> places;
  while (places.size() < count) {
    const Node node = nodes[context.random().below(nodes.size())];
    places.push_back(place_near(level.graph().position_of(node), context));
  }
  return places;
}

}  // namespace zombs
