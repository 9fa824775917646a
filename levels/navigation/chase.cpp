#include "levels/navigation/chase.hpp"

#include <algorithm>

#include "levels/navigation/search.hpp"
#include "levels/physics/queries.hpp"

namespace zombs::levels {
namespace {

constexpr float most_crowd_toll = 8;

/// Being a cell nearer to the prey outweighs crossing one, however crowded. Otherwise the edge of a
/// crowd would be an end too, and nobody would press on.
NodeCost end_at(Node node, float metres_from_prey, const Grid& grid) {
  return {node, 2 * most_crowd_toll * metres_from_prey / grid.cell_metres()};
}

/// Visits the nodes with this up that are within `reach` cells of a point.
template <class Visitor>
void for_each_node_near(Vec3 point, Cell reach, Axis up, const Level& level, Visitor&& visitor) {
  const Cell middle = level.grid().cell_at(point);
  for_each_cell(glm::max(middle - reach, 0), glm::min(middle + reach, level.grid().size() - 1),
                [&](Cell cell) {
                  if (level.graph().can_stand(cell, up)) visitor(level.graph().node(cell, up));
                });
}

/// The nodes from which a pile would come in sight of a point, each costed by its distance.
std::vector<NodeCost> nodes_below(Vec3 point, Axis up, const Level& level, const BodyRules& body) {
  constexpr int reach_cells = 8;
  const Space walls = level.walls();
  std::vector<NodeCost> nodes;
  const Cell reach = glm::max(Cell(reach_cells), glm::abs(step_of(up)) * level.grid().size());
  for_each_node_near(point, reach, up, level, [&](Node node) {
    const Vec3 eyes = eyes_at(level.graph().position_of(node), up, body);
    const float rise = std::max(0.0F, glm::dot(point - eyes, direction_of(up)));
    const Vec3 top = eyes + direction_of(up) * rise;
    if (walls.is_clear(eyes, top) && walls.is_clear(top, point))
      nodes.push_back(end_at(node, glm::length(flattened(point - eyes, up)), level.grid()));
  });
  return nodes;
}

void add_ends_of_walk(FieldQuery& query, Vec3 centre, const Level& level, const BodyRules& body) {
  const WalkGraph& graph = level.graph();
  const Vec3 up = direction_of(query.up);
  const std::vector<NodeCost> below = nodes_below(centre, query.up, level, body);
  query.second_bests.insert(query.second_bests.end(), below.begin(), below.end());
  const std::optional<Node> under = graph.locate(centre, query.up, query.scenery);
  if (!under) return;
  const auto depth_of = [&](Node node) {
    return glm::dot(graph.position_of(*under) - graph.position_of(node), up);
  };
  const NodeCost* beside = nullptr;
  const NodeCost* lower = nullptr;
  for (const NodeCost& each : below) {
    const NodeCost*& best = depth_of(each.node) == 0 ? beside : lower;
    if (depth_of(each.node) >= 0 && (best == nullptr || each.cells < best->cells)) best = &each;
  }
  if (lower != nullptr) {
    const Vec3 feet = graph.position_of(lower->node);
    const Vec3 way = flattened(centre - feet, query.up);
    query.ledge =
        feet + glm::clamp(way, -graph.leeway(), graph.leeway()) + up * depth_of(lower->node);
  }
  if (beside == nullptr ||
      graph.is_straight_walk(graph.position_of(*under), centre, query.up, query.scenery)) {
    return query.goals.push_back({*under});
  }
  // All make for one side of the furniture, so that a few dozen are enough for a pile.
  query.goals.push_back({beside->node});
  const Vec3 feet = graph.position_of(beside->node);
  const Vec3 way = flattened(centre - feet, query.up);
  const Space space = level.space_with_doors_open().with(query.scenery);
  query.foot = feet + way * space.free_fraction(
                                Box::standing(feet, query.up, body.radius, body.height), way);
}

void add_ends_of_climb(FieldQuery& query, Vec3 centre, Axis prey_up, const Level& level,
                       const BodyRules& body) {
  constexpr int reach_cells = 3;
  const WalkGraph& graph = level.graph();
  const Space space = level.space_with_doors_open().with(query.scenery);
  // His own surface counts only if no furniture lies between, and so does a drop from above.
  const auto has_clear_fall = [&](Node node) {
    const Axis up = graph.up_of(node);
    const Vec3 middle = graph.position_of(node) + direction_of(up) * body.radius;
    const Vec3 start = middle + flattened(centre - middle, up);
    const Box cube = Box::around(start, Vec3(body.radius));
    const float fall = (centre - start)[dimension_of(up)];
    return level.grid().cell_at(start) == graph.cell_of(node) && space.fits(cube) &&
           space.free_distance(cube, dimension_of(up), fall) == fall;
  };
  const std::optional<Node> under = graph.locate(centre, prey_up, query.scenery);
  const bool is_clear = under && has_clear_fall(*under);
  if (is_clear) query.goals.push_back({*under});

  std::vector<NodeCost>& beside = is_clear ? query.second_bests : query.goals;
  for (const Axis up : all_axes) {
    for_each_node_near(centre, Cell(reach_cells), up, level, [&](Node node) {
      const Vec3 middle = graph.position_of(node) + direction_of(up) * body.radius;
      if (level.walls().is_clear(middle, centre))
        beside.push_back(end_at(node, glm::distance(middle, centre), level.grid()));
    });
  }
  const std::optional<Node> above = graph.locate(centre, opposite(prey_up), query.scenery);
  if (!above || !has_clear_fall(*above)) return;
  const auto best = std::ranges::min_element(query.goals, {}, &NodeCost::cells);
  query.goals.push_back({*above, best != query.goals.end() ? best->cells : 0});
}

void weigh_crowd(FieldQuery& query, const Level& level, const WorldSnapshot& world,
                 const Rules& rules) {
  const Grid& grid = level.grid();
  const Vec3 off_floor = direction_of(query.up) * (grid.cell_metres() / 4);
  std::vector<std::uint32_t> counts(grid.cell_count());
  for (const Character& zombie : zombie_characters(world)) {
    if (!is_hunting_on(zombie, query.up)) continue;
    ++query.hunters;
    const Cell cell = grid.cell_at(zombie.position + off_floor);
    // One alone is in nobody's way, least of all its own.
    if (grid.contains(cell) && ++counts[grid.index_of(cell)] == 2)
      query.crowded.push_back({level.graph().node(cell, query.up)});
  }
  const float per_body = rules.paths.crowd_toll / (grid.cell_metres() * grid.cell_metres());
  for (NodeCost& each : query.crowded) {
    const std::uint32_t others = counts[each.node - level.graph().first_node(query.up)] - 1;
    each.cells = std::min(per_body * static_cast<float>(others), most_crowd_toll);
  }
}

}  // namespace

FieldQuery query_for_chase(const Chase& chase, std::span<const Waypoint> places, const Level& level,
                           const WorldSnapshot& world, const Rules& rules) {
  // Only hunters follow a field, and they treat glass as they do a closed door.
  FieldQuery query{.gait = chase.gait,
                   .up = chase.up,
                   .tolls = door_tolls(world.doors, {}, rules.door),
                   .scenery = world.scenery,
                   .glass_toll = rules.door.detour_cells};
  for (const auto& [centre, up] : places) {
    chase.gait == Gait::climb ? add_ends_of_climb(query, centre, up, level, rules.body)
                              : add_ends_of_walk(query, centre, level, rules.body);
  }
  if (chase.gait == Gait::walk) weigh_crowd(query, level, world, rules);
  return query;
}

}  // namespace zombs::levels
