#pragma once

#include <vector>

#include "actors/bus/context.hpp"

namespace zombs {

/// The pathfinding service. It hands searches to its workers, keeps one shared field for each
/// hunted player up to date, and ends the routes through a door that changes.
struct Pathfinder {
  struct Goal {
    Chase chase;
    std::optional<Node> node;  ///< Where its newest field leads. None if that is stale.
    bool building = false;
    ZOMBS_FIELDS(chase, node, building)
  };

  struct RouteThroughDoors {
    TravellerId traveller;
    std::vector<DoorId> doors;
    ZOMBS_FIELDS(traveller, doors)
  };

  std::vector<Goal> goals;
  std::vector<RouteThroughDoors> routes;
  Wakefulness wakefulness;
  ZOMBS_FIELDS(goals, routes, wakefulness)

  static void handle(const StartPathfinder& start, const Context& context);
  void handle(const Tick& tick, const Context& context);
  void handle(const FindRoute& request, const Context& context);
  void handle(const ShareRoutes& request, const Context& context);
  void handle(const RouteSearched& result, const Context& context);
  void handle(const FieldBuilt& event, const Context& context);
  void handle(const DoorOpened& event, const Context& context);
  void handle(const DoorClosed& event, const Context& context);
  void handle(const Despawned& event, const Context& context);
  void handle(const FloorEntered& event, const Context& context);

private:
  void forget_route(Address traveller);
  void door_changed(Address door, const Context& context);
};

}  // namespace zombs
