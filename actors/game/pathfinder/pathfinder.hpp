#pragma once

#include <vector>

#include "actors/bus/context.hpp"

namespace zombs::game::pathfinder {

/// The pathfinding service. It hands searches to its workers, keeps one shared field for each
/// hunted player up to date, and ends the routes through a door that changes. When
/// something breaks or a solid prop has moved, it ends them all.
struct Pathfinder {
  struct Goal {
    Chase chase;
    std::optional<levels::Node>
        node;  ///< The prey's cell and up in its field, unless that is stale.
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
  bus::Wakefulness wakefulness;
  ZOMBS_FIELDS(goals, routes, wakefulness)

  static void handle(const StartPathfinder& start, const bus::Context& context);
  void handle(const Tick& tick, const bus::Context& context);
  void handle(const FindRoute& request, const bus::Context& context);
  void handle(const ShareRoutes& request, const bus::Context& context);
  void handle(const RouteSearched& result, const bus::Context& context);
  void handle(const FieldBuilt& event, const bus::Context& context);
  void handle(const DoorOpened& event, const bus::Context& context);
  void handle(const DoorClosed& event, const bus::Context& context);
  void handle(const PropArrived& event, const bus::Context& context);
  void handle(const Broken& event, const bus::Context& context);
  void handle(const Despawned& event, const bus::Context& context);
  void handle(const FloorEntered& event, const bus::Context& context);

private:
  void forget_route(Address traveller);
  void door_changed(Address door, const bus::Context& context);
  void scenery_changed(const bus::Context& context);
};

}  // namespace zombs::game::pathfinder
