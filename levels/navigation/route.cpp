#include "levels/navigation/route.hpp"

#include <algorithm>
#include <cmath>

namespace zombs::levels {
namespace {

constexpr int slope_steps = 7;  ///< To either side of zero.

Vec3 slope_axis(Axis up, int index) {
  return direction_of(axis_along((dimension_of(up) + 1 + index) % 3, true));
}

Vec3 unpacked_slope(unsigned slope, Axis up) {
  const auto part = [](unsigned bits) { return static_cast<float>(bits) - (slope_steps + 1); };
  return (slope_axis(up, 0) * part(slope >> 4U) + slope_axis(up, 1) * part(slope & 0xfU)) /
         float{slope_steps};
}

}  // namespace

std::uint8_t packed_slope(Vec3 direction, Axis up) {
  const Vec3 size = glm::abs(direction);
  const float longest = std::max({size.x, size.y, size.z});
  if (longest == 0) return 0;
  const auto part = [&](int index) {
    const float steps = glm::dot(direction, slope_axis(up, index)) / longest * slope_steps;
    return static_cast<unsigned>(std::lround(steps) + slope_steps + 1);
  };
  return static_cast<std::uint8_t>(part(0) << 4U | part(1));
}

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

[[gnu::flatten]] FieldStep follow_field(const Level& level, const RouteField& field, Vec3 feet,
                                        Axis up, const SceneryStatus& scenery) {
  const WalkGraph& graph = level.graph();
  const std::optional<Node> node = graph.locate(feet, up, scenery);
  const std::uint8_t entry = node ? entry_at(field, *node) : RouteField::no_route;
  if (entry == RouteField::no_route) return {};
  const auto towards = [&](std::optional<Waypoint> next) {
    return FieldStep{next, true, (entry & RouteField::falls_short) != 0};
  };
  const int index = entry & ~RouteField::falls_short;
  if (index >= WalkGraph::link_count) return towards(std::nullopt);

  const Grid& grid = level.grid();
  const Node place = *node - field.first_node;
  if (place < field.slopes.size() && field.slopes[place] != 0)
    return towards({{feet + unpacked_slope(field.slopes[place], up) * grid.cell_metres(), up}});

  const Cell cell = graph.cell_of(*node);
  const Vec3 here = grid.floor_of(cell, up);
  const WalkGraph::Link& link = graph.link(up, index);
  const Vec3 next = grid.floor_of(cell + link.step, link.up);
  if (link.up != up) return towards({{next, link.up}});
  // It keeps its place across the cell, so that a crowd fills the width of a corridor.
  const Vec3 off_centre = flattened(feet - here, up);
  const Vec3 along(link.step);
  const Vec3 aside = off_centre - along * (glm::dot(off_centre, along) / length_squared(along));
  const Vec3 abreast = next + glm::clamp(aside, -graph.leeway(), graph.leeway());
  const bool may_snag =
      level.is_cluttered(grid.cell_at(feet + direction_of(up) * Space::tolerance)) ||
      level.is_cluttered(cell) || level.is_cluttered(cell + link.step) ||
      graph.is_near_prop(cell, scenery);
  if (!may_snag || graph.is_straight_charge(feet, abreast, up, scenery))
    return towards({{abreast, up}});
  // Among furniture only the lines between the middles of cells are known to be clear.
  const bool centred = glm::length(off_centre) < grid.cell_metres() / 4;
  return towards(
      {{centred || graph.is_straight_charge(feet, next, up, scenery) ? next : here, up}});
}

}  // namespace zombs::levels
