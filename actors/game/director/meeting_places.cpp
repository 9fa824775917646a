#include "actors/game/director/meeting_places.hpp"

#include <algorithm>

#include "levels/navigation/search.hpp"
#include "levels/physics/queries.hpp"
#include "messages/rules/kits.hpp"

namespace zombs::game::director {
namespace {

bool has_anyone_the_hook(const WorldSnapshot& world, const Rules& rules) {
  return std::ranges::any_of(
      world.players, [&](const PlayerStatus& player) { return has_hook(player.kit, rules); });
}

float extent_of(const levels::Grid& grid, Axis up) {
  return static_cast<float>(grid.size()[levels::dimension_of(up)]) * grid.cell_metres();
}

/// The floor from which the objective can be walked to, once all doors are open. With the hook, or
/// with no objective, that is everywhere.
class OnwardFloor {
public:
  explicit OnwardFloor(const bus::Context& context)
      : graph_(context.level().graph()), search_(context.level()) {
    const WorldSnapshot& world = context.world();
    if (!world.objective || has_anyone_the_hook(world, context.rules())) return;
    const levels::ObjectivePlan& objective = context.level().plan().objectives.at(*world.objective);
    goal_ = graph_.locate(objective.position, levels::level_up);
    if (!goal_) return;
    search_.begin({.start = *goal_, .tolls = std::vector<float>(world.doors.size())});
    search_.advance(levels::Search::unlimited);
  }

  bool holds(const GroundPose& pose) const {
    const std::optional<levels::Node> node = graph_.locate(pose.position, levels::level_up);
    return !goal_ || !node || search_.distance_to(*node);
  }

private:
  const levels::WalkGraph& graph_;
  levels::Search search_;
  std::optional<levels::Node> goal_;
};

std::vector<GroundPose> poses_of_living(Address except, const bus::Context& context) {
  std::vector<GroundPose> poses;
  for (const Character& player : levels::player_characters(context.world())) {
    if (player.is_alive() && player.id != except) poses.push_back(ground_pose_of(player, context));
  }
  return poses;
}

}  // namespace

GroundPose ground_pose_of(const Character& player, const bus::Context& context) {
  const levels::Level& level = context.level();
  const levels::Grid& grid = level.grid();
  const BodyRules& body = context.rules().body;
  const int vertical = levels::dimension_of(player.up);
  GroundPose pose{player.position, player.forward, player.up};
  const float deepest =
      -extent_of(grid, player.up) * static_cast<float>(levels::sign_of(player.up));
  pose.position[vertical] +=
      context.space().free_distance(levels::bounds_of(player, body), vertical, deepest);

  const auto has_floor = [&](Vec3 point) {
    return grid.is_solid(
        grid.cell_at(point - levels::direction_of(player.up) * (4 * levels::Space::tolerance)));
  };
  if (has_floor(pose.position)) return pose;
  // He stands on an edge with one corner of his body, and his middle is over the pit.
  Vec3 support = pose.position;
  levels::for_each_cell(Cell(0), Cell(1), [&](Cell corner) {
    const Vec3 point = pose.position + levels::flattened(Vec3(2 * corner - 1), player.up) *
                                           (body.radius - levels::Space::tolerance);
    if (has_floor(point)) support = point;
  });
  if (const std::optional<levels::Node> node =
          level.graph().locate(support, player.up, context.world().scenery))
    pose.position = level.graph().position_of(*node);
  return pose;
}

bool is_stranded(const Character& player, const bus::Context& context) {
  const OnwardFloor onward(context);
  return !onward.holds(ground_pose_of(player, context)) &&
         std::ranges::any_of(poses_of_living(player.id, context),
                             [&](const GroundPose& ally) { return onward.holds(ally); });
}

std::vector<GroundPose> meeting_places(Vec3 near, Address except, const GroundPose& fallback,
                                       const bus::Context& context) {
  std::vector<GroundPose> places = poses_of_living(except, context);
  std::ranges::stable_sort(places, {}, [&](const GroundPose& place) {
    return levels::length_squared(place.position - near);
  });
  if (places.empty()) return {fallback};
  const OnwardFloor onward(context);
  const auto is_cut_off = [&](const GroundPose& place) { return !onward.holds(place); };
  if (std::ranges::all_of(places, is_cut_off) && is_cut_off(fallback)) return places;
  std::erase_if(places, is_cut_off);
  return places.empty() ? std::vector{fallback} : places;
}

Vec3 ground_under(Vec3 point, const bus::Context& context) {
  const float height = extent_of(context.level().grid(), levels::level_up);
  const levels::Line fall{point, point - levels::direction_of(levels::level_up) * (height + 1)};
  return fall.at(context.space().trace(fall).value_or(levels::Contact{}).fraction);
}

Vec3 resting_place(Vec3 point, const std::vector<GroundPose>& places, const bus::Context& context) {
  const levels::WalkGraph& graph = context.level().graph();
  const Rules& rules = context.rules();
  const Vec3 ground = ground_under(point, context);
  if (const std::optional<levels::Node> node =
          graph.locate(ground, levels::level_up, context.world().scenery)) {
    const bool climbs = has_anyone_the_hook(context.world(), rules);
    std::vector<Item> keys;
    for (const PlayerStatus& player : context.world().players) {
      if (player.id != context.handled().from)
        keys.insert(keys.end(), player.kit.keys.begin(), player.kit.keys.end());
    }
    levels::Search search(context.level());
    search.begin({.start = *node,
                  .gait = climbs ? Gait::climb : Gait::walk,
                  .tolls = levels::door_tolls(context.world().doors, keys, rules.door),
                  .scenery = context.world().scenery});
    search.advance(levels::Search::unlimited);
    const auto can_come = [&](const GroundPose& place) {
      const std::optional<levels::Node> from =
          graph.locate(place.position, climbs ? place.up : levels::level_up);
      return from && search.distance_to(*from);
    };
    if (std::ranges::any_of(places, can_come)) {
      // It may have fallen on top of a cabinet, or into a gap behind one.
      const Character taker{.position = graph.position_of(*node)};
      const bool is_in_the_open =
          context.space().fits(levels::Box::standing(ground, levels::level_up, rules.body.radius,
                                                     rules.body.height)) &&
          ground.y < taker.position.y + rules.body.height / 2;
      return is_in_the_open ||
                     levels::can_touch(context.space(), taker, ground, levels::level_up, rules)
                 ? ground
                 : taker.position;
    }
  }
  return ground_under(levels::centre_at(places.front().position, places.front().up, rules.body),
                      context);
}

}  // namespace zombs::game::director
