#include "levels/navigation/route.hpp"

namespace zombs::levels {

std::optional<Waypoint> Route::advance(const Motion& motion, const Space& space,
                                       const BodyRules& body) {
  constexpr float look_ahead_radii = 16;
  const auto way_to = [&](const Waypoint& point) {
    return flattened(point.position - motion.position, motion.up);
  };
  const auto can_cut_to = [&](const Waypoint& point) {
    // Only with room to spare, since nobody walks a line exactly.
    const Box roomy = motion.bounds(body).grown(flattened(Vec3(body.radius / 4), motion.up));
    const Vec3 way = way_to(point);
    return glm::length(way) < look_ahead_radii * body.radius &&
           space.free_fraction(roomy, way) == 1 &&
           space.has_floor(point.position - way, way, motion.up);
  };
  for (; !points_reversed.empty(); points_reversed.pop_back()) {
    const Waypoint& next = points_reversed.back();
    if (next.up != motion.up) return next;
    if (glm::length(way_to(next)) < 2 * body.radius) continue;
    if (points_reversed.size() == 1) return next;
    const Waypoint& after = points_reversed[points_reversed.size() - 2];
    if (after.up != motion.up || !can_cut_to(after)) return next;
  }
  return std::nullopt;
}

[[gnu::flatten]] std::optional<Waypoint> follow_field(const Level& level, const RouteField& field,
                                                      Vec3 feet, Axis up,
                                                      const SceneryStatus& scenery) {
  const WalkGraph& graph = level.graph();
  const std::optional<Node> node = graph.locate(feet, up, scenery);
  if (!node || *node - field.first_node >= field.links.size()) return std::nullopt;
  const std::uint8_t index = field.links[*node - field.first_node];
  if (index >= WalkGraph::link_count) return std::nullopt;

  const Grid& grid = level.grid();
  const Cell cell = graph.cell_of(*node);
  const Vec3 here = grid.floor_of(cell, up);
  const WalkGraph::Link& link = graph.link(up, index);
  const Vec3 next = grid.floor_of(cell + link.step, link.up);
  // Among furniture only the lines between the middles of cells are known to be clear.
  const bool may_snag =
      level.is_cluttered(grid.cell_at(feet + direction_of(up) * Space::tolerance)) ||
      level.is_cluttered(cell) || level.is_cluttered(cell + link.step) ||
      graph.is_near_prop(cell, scenery);
  const bool centred = glm::length(flattened(here - feet, up)) < grid.cell_metres() / 4;
  const bool snags =
      may_snag && !centred && link.up == up && !graph.is_straight_charge(feet, next, up, scenery);
  return snags ? Waypoint{here, up} : Waypoint{next, link.up};
}

}  // namespace zombs::levels
