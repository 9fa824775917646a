#include "levels/route.hpp"

namespace zombs {

std::optional<Vec3> Route::advance(const Motion& motion, const Space& space,
                                   const BodyRules& body) {
  constexpr float look_ahead_radii = 10;
  const auto way_to = [&](Vec3 point) { return flattened(point - motion.position, motion.up); };
  while (!points_reversed.empty()) {
    bool passed = glm::length(way_to(points_reversed.back())) < body.radius;
    if (!passed && points_reversed.size() > 1) {
      // Only with room to spare: nobody walks a line exactly.
      const Box roomy = motion.bounds(body).grown(flattened(Vec3(body.radius / 4), motion.up));
      const Vec3 shortcut = way_to(points_reversed[points_reversed.size() - 2]);
      passed = glm::length(shortcut) < look_ahead_radii * body.radius &&
               space.free_fraction(roomy, shortcut) == 1;
    }
    if (!passed) return points_reversed.back();
    points_reversed.pop_back();
  }
  return std::nullopt;
}

std::optional<Vec3> follow_field(const Level& level, const RouteField& field, Vec3 feet, Axis up) {
  const WalkGraph& graph = level.graph();
  const std::optional<Node> node = graph.locate(feet, up);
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
      level.is_cluttered(cell) || level.is_cluttered(cell + link.step);
  const bool centred = glm::length(flattened(here - feet, up)) < grid.cell_metres() / 4;
  return may_snag && !centred && !graph.is_straight_walk(feet, next, up) ? here : next;
}

}  // namespace zombs
