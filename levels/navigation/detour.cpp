#include "levels/navigation/detour.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "levels/geometry/props.hpp"
#include "levels/physics/queries.hpp"

namespace zombs::levels {
namespace {

/// Well above collision's tolerance.
constexpr float shortest_step = 5 * Space::tolerance;

/// All round the traveller and a place. One that walks goes no lower than the level's floor under
/// it, and no higher than it can clamber.
Box window_round(const Traveller& traveller, Vec3 place, float margin, const Level& level) {
  const Vec3 centre = traveller.centre();
  const Box both = Box{centre, centre}.stretched(place - centre).grown(Vec3(margin));
  if (traveller.clings) return both;
  const Axis up = traveller.motion.up;
  const int vertical = dimension_of(up);
  const auto upwards = static_cast<float>(sign_of(up));
  const float drop = level.walls().free_distance(traveller.motion.bounds(traveller.body), vertical,
                                                 -2 * margin * upwards);
  const float rise = traveller.clamber_height * upwards;
  Box window = both;
  window.min[vertical] = centre[vertical] + std::min(drop, rise);
  window.max[vertical] = centre[vertical] + std::max(drop, rise);
  return window;
}

float rise_to(const Waypoint& point, const Motion& motion) {
  return glm::dot(point.position - motion.position, direction_of(motion.up));
}

/// Whether a body at or near one point of a detour can go on to the next.
bool can_go_on(const Waypoint& point, const Waypoint& next, const Motion& motion,
               const BodyRules& body, const Space& space) {
  const float metres = glm::length(flattened(point.position - motion.position, motion.up));
  if (metres < Space::tolerance) return true;
  if (next.up != motion.up) return metres < body.radius / 2;
  const Vec3 way = flattened(next.position - motion.position, motion.up);
  if (metres < body.radius) return space.free_fraction(motion.bounds(body), way) == 1;
  // From farther off it cuts the corner only on the level's floor, with room to spare.
  const Box roomy = motion.bounds(body).grown(flattened(Vec3(body.radius / 4), motion.up));
  return std::abs(rise_to(next, motion)) < Space::tolerance &&
         space.free_fraction(roomy, way) == 1 && space.has_floor(motion.position, way, motion.up);
}

/// Moves a cube to a point on another face, if that is just round the corner.
bool step_round(Motion& motion, const Waypoint& point, const BodyRules& body, const Space& space) {
  Motion next{.position = point.position, .up = point.up, .on_ground = true};
  const Vec3 step = next.bounds(body).centre() - motion.bounds(body).centre();
  if (glm::length(step) > body.radius || !space.fits(next.bounds(body))) return false;
  const bool is_inner_corner = glm::dot(direction_of(point.up), motion.forward) < 0;
  next.forward =
      level_direction(direction_of(motion.up) * (is_inner_corner ? 1.0F : -1.0F), point.up);
  motion = next;
  return true;
}

/// The wanted nodes that have room, and that no wall hides, with the body's centre in a window.
std::vector<Waypoint> nodes_in(const Box& window, const Traveller& traveller,
                               const std::function<bool(Node)>& is_wanted, const Level& level,
                               const WorldSnapshot& world) {
  const Grid& grid = level.grid();
  std::vector<Waypoint> nodes;
  for (const Axis up : all_axes) {
    if (!traveller.clings && up != traveller.motion.up) continue;
    const Box feet = window.moved(direction_of(up) * (shortest_step - traveller.body.height / 2));
    for_each_cell(grid.cell_at(feet.min), grid.cell_at(feet.max), [&](Cell cell) {
      const Vec3 floor = grid.floor_of(cell, up);
      if (level.graph().has_room(cell, up, world.scenery) &&
          is_wanted(level.graph().node(cell, up)) &&
          level.walls().is_clear(traveller.centre(), centre_at(floor, up, traveller.body))) {
        nodes.push_back({floor, up});
      }
    });
  }
  return nodes;
}

std::optional<std::vector<Waypoint>> find_way_to_any(const std::vector<Waypoint>& places,
                                                     const Traveller& traveller, const Box& window,
                                                     Effort effort, const Level& level,
                                                     const WorldSnapshot& world) {
  if (places.empty()) return std::nullopt;
  DetourQuery query{.window = window, .effort = effort};
  for (const Waypoint& place : places)
    query.marks.push_back(centre_at(place.position, place.up, traveller.body));
  query.aim = std::ranges::min(
      query.marks, {}, [&](Vec3 mark) { return length_squared(mark - traveller.centre()); });
  auto reached = query.marks.end();
  query.is_goal = [&](Vec3 centre) {
    reached = std::ranges::find_if(query.marks, [&](Vec3 mark) {
      return length_squared(mark - centre) < shortest_step * shortest_step;
    });
    return reached != query.marks.end();
  };
  auto points = find_detour(traveller, query, level, level.space(world));
  // In a corner, one that clings may have come to the place on the wrong face.
  if (points) points->push_back(places[reached - query.marks.begin()]);
  return points;
}

}  // namespace

bool Detour::check_for_stall(const Motion& motion, const BodyRules& body) {
  const Vec3 before = std::exchange(checked_position, motion.position);
  // A detour has many stops and turns.
  const float least_metres = is_under_way() ? body.radius / 4 : body.radius;
  if (glm::distance(before, motion.position) >= least_metres) return false;
  points_reversed.clear();
  return true;
}

void Detour::begin(const std::optional<std::vector<Waypoint>>& points, Ticks now) {
  constexpr Ticks rest_ticks = 3 * ticks_per_second;
  if (points) points_reversed.assign(points->rbegin(), points->rend());
  plans_at = points ? 0 : now + rest_ticks;
}

std::optional<Vec3> Detour::follow(Motion& motion, const BodyRules& body, float clamber_speed,
                                   const Space& space) {
  for (; is_under_way(); points_reversed.pop_back()) {
    const Waypoint& point = points_reversed.back();
    if (point.up != motion.up) {
      if (step_round(motion, point, body, space)) continue;
      break;
    }
    const Vec3 way = flattened(point.position - motion.position, motion.up);
    const std::size_t count = points_reversed.size();
    if (count == 1 ? glm::length(way) < body.radius / 8
                   : can_go_on(point, points_reversed[count - 2], motion, body, space)) {
      continue;
    }
    const Box ahead = motion.bounds(body).moved(approach(Vec3(0), way, body.radius / 8));
    if (rise_to(point, motion) > Space::tolerance && !space.fits(ahead)) {
      motion.velocity = flattened(motion.velocity, motion.up) +
                        direction_of(motion.up) * (clamber_speed + body.gravity * tick_seconds / 2);
    }
    return way;
  }
  points_reversed.clear();
  return std::nullopt;
}

Vec3 steer_exactly(Motion& motion, Vec3 way, float speed) {
  const Vec3 heading = unit_or(way, Vec3(0));
  const float arrival_speed = glm::length(way) / tick_seconds;
  const Vec3 level = flattened(motion.velocity, motion.up);
  motion.velocity += heading * std::min(glm::length(level), arrival_speed) - level;
  return heading * std::min(speed, arrival_speed);
}

bool is_among_furniture(const Box& bounds, const Level& level, const WorldSnapshot& world) {
  constexpr float near_metres = 0.3F;
  const Box near = bounds.grown(Vec3(near_metres));
  const Grid& grid = level.grid();
  // A door does not count. Those who wait at one would push in on detours, and jam it.
  const auto has_furniture = [&](Cell cell) {
    return level.is_cluttered(cell) && !grid.is_solid(cell) &&
           !level.space_with_doors_open().with(world.scenery).fits(grid.box_of(cell));
  };
  return solid_prop_in(world.scenery.props, near) != nullptr ||
         any_cell(grid.cell_at(near.min), grid.cell_at(near.max), has_furniture);
}

std::optional<std::vector<Waypoint>> find_way_to_graph(const Traveller& traveller, Effort effort,
                                                       const std::function<bool(Node)>& is_wanted,
                                                       const Level& level,
                                                       const WorldSnapshot& world) {
  constexpr float most_clamber_metres = 4;
  // Clambering costs more than walking, so it climbs high only where the way round is long.
  Traveller climber = traveller;
  climber.clamber_height = most_clamber_metres;
  for (const float metres : {3.0F, 10.0F}) {
    const float margin = std::max(metres, 1.5F * level.grid().cell_metres());
    const std::vector<Waypoint> nodes =
        nodes_in(window_round(traveller, traveller.centre(), margin, level), traveller, is_wanted,
                 level, world);
    const Box window = window_round(climber, traveller.centre(), margin, level);
    auto points = find_way_to_any(nodes, climber, window, effort, level, world);
    if (points || effort == Effort::quick) return points;
  }
  return std::nullopt;
}

std::optional<std::vector<Waypoint>> find_way_to_prey(const Traveller& traveller, Effort effort,
                                                      const Character& prey, float range,
                                                      const Level& level,
                                                      const WorldSnapshot& world,
                                                      const BodyRules& upright) {
  // From a wall, the way to the top of tall furniture leads down over the floor.
  const float margin = traveller.clings ? 4.5F : 2.5F;
  const Space space = level.space(world);
  const Vec3 target = centre_of(prey, upright);
  const Vec3 head = head_of(prey, upright).centre;
  const Axis up = traveller.motion.up;
  const Vec3 to_eyes = direction_of(up) * (traveller.body.eye_height - traveller.body.height / 2);
  // It goes nearer than it must, because it attacks as soon as it can, and may be jostled.
  const float near = 0.8F * range;
  const auto is_goal = [&](Vec3 centre) {
    if (traveller.clings)
      return glm::distance(centre, target) <= 0.8F * near && space.is_clear(centre, head);
    const Vec3 way = flattened(target - centre, up);
    return glm::length(way) <= near &&
           glm::distance(centre + way, target) <= upright.height - 2 * upright.radius &&
           !space.fits(Box::around(centre, traveller.motion.bounds(traveller.body).half_size())
                           .moved(direction_of(up) * -shortest_step)) &&
           space.is_clear(centre + to_eyes, head);
  };
  const DetourQuery query{
      window_round(traveller, target, margin, level), {target}, target, is_goal, effort};
  return find_detour(traveller, query, level, space);
}

}  // namespace zombs::levels
