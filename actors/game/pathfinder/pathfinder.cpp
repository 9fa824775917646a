#include "actors/game/pathfinder/pathfinder.hpp"

#include <algorithm>

#include "levels/physics/queries.hpp"

namespace zombs::game::pathfinder {
namespace {

/// Always the same worker for one client, so that its answers come in the order it asked.
PathWorkerId worker_for(std::uint32_t client, const bus::Context& context) {
  return PathWorkerId(client % context.rules().paths.workers + 1);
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
    // Walkers gather under their prey. Climbers go to its own surface, or to above its head.
    std::vector<Waypoint> ends{{centre, climbs ? prey->up : goal.chase.up}};
    if (climbs) ends.push_back({centre, levels::opposite(prey->up)});
    const std::optional<levels::Node> node =
        context.level().graph().locate(centre, ends.front().up, context.world().scenery);
    if (!node || node == goal.node) continue;
    goal = {goal.chase, node, true};
    context.send(worker_for(goal.chase.prey.number() + (climbs ? 1 : 0), context),
                 BuildField{goal.chase, std::move(ends)});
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
