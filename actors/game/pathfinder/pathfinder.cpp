#include "actors/game/pathfinder/pathfinder.hpp"

#include <algorithm>

#include "levels/navigation/chase.hpp"
#include "levels/physics/queries.hpp"

namespace zombs::game::pathfinder {
namespace {

/// Always the same worker for one client, so that its answers come in the order it asked.
PathWorkerId worker_for(std::uint32_t client, const bus::Context& context) {
  return PathWorkerId(client % context.rules().paths.workers + 1);
}

/// A walkers' field weighs the crowd, so it goes stale while there is one, and when that has gone.
bool is_refresh_due(const Chase& chase, const bus::Context& context) {
  const PathRules& rules = context.rules().paths;
  if (chase.gait != Gait::walk || (context.tick() + chase.prey.number()) % rules.refresh_ticks != 0)
    return false;
  const RouteField* field = levels::find_field(context.world(), chase);
  if (field != nullptr && field->hunters >= rules.least_crowd) return true;
  const auto is_hunter = [&](const Character& zombie) {
    return levels::is_hunting_on(zombie, chase.up);
  };
  return std::ranges::count_if(levels::zombie_characters(context.world()), is_hunter) >=
         rules.least_crowd;
}

}  // namespace

void Pathfinder::handle(const StartPathfinder& /*start*/, const bus::Context& context) {
  for (std::uint32_t i = 0; i < context.rules().paths.workers; ++i) {
    context.spawn<Kind::path_worker>(StartPathWorker{});
  }
  context.subscribe(Topic::things);
  context.subscribe(Topic::routes);
  context.subscribe(Topic::story);
}

void Pathfinder::handle(const Tick& /*tick*/, const bus::Context& context) {
  for (Goal& goal : goals) {
    const Character* prey = levels::find_character(context.world(), goal.chase.prey);
    if (goal.building || prey == nullptr) continue;
    const Vec3 centre = levels::centre_of(*prey, context.rules().body);
    const bool climbs = goal.chase.gait == Gait::climb;
    const levels::Grid& grid = context.level().grid();
    if (!grid.contains(grid.cell_at(centre))) continue;
    const levels::Node node = context.level().graph().node(grid.cell_at(centre), prey->up);
    if (node == goal.node && !is_refresh_due(goal.chase, context)) continue;
    goal = {goal.chase, node, true};
    context.send(worker_for(goal.chase.prey.number() + (climbs ? 1 : 0), context),
                 BuildField{goal.chase, {{centre, prey->up}}});
  }
}

void Pathfinder::handle(const FindRoute& request, const bus::Context& context) {
  const auto traveller = TravellerId::from(context.handled().from);
  if (!traveller) return context.refuse("the sender cannot receive a route");
  forget_route(traveller);
  context.send(worker_for(traveller.number(), context), SearchRoute{traveller, request});
}

void Pathfinder::handle(const ShareRoutes& request, const bus::Context& context) {
  const auto is_asked = [&](const Goal& goal) { return goal.chase == request.chase; };
  if (std::none_of(goals.begin(), goals.end(), is_asked)) goals.push_back({request.chase});
  wakefulness.wake(context);
}

void Pathfinder::handle(const RouteSearched& result, const bus::Context& context) {
  forget_route(result.traveller);
  if (!result.doors.empty() || context.world().scenery.has_obstacles())
    routes.push_back({result.traveller, result.doors});
  context.send(result.traveller, RouteFound{result.points});
}

void Pathfinder::handle(const FieldBuilt& event, const bus::Context& /*context*/) {
  for (Goal& goal : goals) {
    if (goal.chase == event.chase) goal.building = false;
  }
}

void Pathfinder::handle(const DoorOpened& /*event*/, const bus::Context& context) {
  door_changed(context.handled().from, context);
}

void Pathfinder::handle(const DoorClosed& /*event*/, const bus::Context& context) {
  door_changed(context.handled().from, context);
}

void Pathfinder::handle(const PropArrived& /*event*/, const bus::Context& context) {
  const auto is_solid_sender = [&](const PropStatus& prop) {
    return prop.is_solid && prop.id == context.handled().from;
  };
  if (std::ranges::any_of(context.world().scenery.props, is_solid_sender)) scenery_changed(context);
}

void Pathfinder::handle(const Broken& /*event*/, const bus::Context& context) {
  scenery_changed(context);
}

void Pathfinder::handle(const Despawned& event, const bus::Context& context) {
  forget_route(event.actor);
  if (event.actor.kind() == Kind::door) door_changed(event.actor, context);
}

void Pathfinder::handle(const FloorEntered& /*event*/, const bus::Context& /*context*/) {
  routes.clear();
  for (Goal& goal : goals) goal = {goal.chase};
}

void Pathfinder::forget_route(Address traveller) {
  std::erase_if(routes,
                [&](const RouteThroughDoors& route) { return route.traveller == traveller; });
}

void Pathfinder::door_changed(Address door, const bus::Context& context) {
  for (Goal& goal : goals) goal.node.reset();
  for (RouteThroughDoors& route : std::exchange(routes, {})) {
    if (std::find(route.doors.begin(), route.doors.end(), door) == route.doors.end()) {
      routes.push_back(std::move(route));
    } else {
      context.send(route.traveller, RouteEnded{});
    }
  }
}

void Pathfinder::scenery_changed(const bus::Context& context) {
  for (Goal& goal : goals) goal.node.reset();
  // A traveller asks again at once, so it is told only when the snapshot shows the change.
  for (const RouteThroughDoors& route : std::exchange(routes, {}))
    context.send_after(1, route.traveller, RouteEnded{});
}

}  // namespace zombs::game::pathfinder
