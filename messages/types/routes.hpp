#pragma once

#include "messages/snapshot/snapshot.hpp"
#include "messages/types/declare.hpp"

namespace zombs {

struct Waypoint {
  Vec3 position{};
  Axis up{};
  ZOMBS_FIELDS(position, up)
};

struct StartPathfinder {
  ZOMBS_MESSAGE(StartPathfinder, "Start the pathfinding service and its workers.")
};

struct StartPathWorker {
  ZOMBS_MESSAGE(StartPathWorker, "Start one of the pathfinder's workers.")
};

struct FindRoute {
  Vec3 from{};
  Vec3 to{};
  Axis up = Axis::plus_y;
  Gait gait = Gait::walk;
  std::vector<Item> keys;
  std::optional<Axis> to_up;  ///< For a climb that ends on another surface than it begins.
  ZOMBS_MESSAGE(FindRoute,
                "Find the sender a route. It may pass through the doors that the keys open.", from,
                to, up, gait, keys, to_up)
  ZOMBS_OPTIONAL(up, gait, keys, to_up)
};

struct RouteFound {
  std::vector<Waypoint> points;
  ZOMBS_MESSAGE(RouteFound, "The route that was asked for. It has no points if there is none.",
                points)
};

struct RouteEnded {
  ZOMBS_MESSAGE(RouteEnded,
                "A door on the receiver's route has changed, a solid prop has moved, or something "
                "has broken, so the route is no longer valid.")
};

struct ShareRoutes {
  Chase chase;
  ZOMBS_MESSAGE(ShareRoutes, "Keep a field of routes from everywhere to a player in the snapshot.",
                chase)
};

struct SearchRoute {
  TravellerId traveller;
  FindRoute request;
  ZOMBS_MESSAGE(SearchRoute, "Ask a worker to run one A* search.", traveller, request)
};

struct RouteSearched {
  TravellerId traveller;
  std::vector<Waypoint> points;
  std::vector<DoorId> doors;
  ZOMBS_MESSAGE(RouteSearched, "A worker's route, with the doors that it passes.", traveller,
                points, doors)
};

struct BuildField {
  Chase chase;
  std::vector<Waypoint> goals;
  ZOMBS_MESSAGE(BuildField,
                "Ask a worker for a field of routes from everywhere to the nearest goal.", chase,
                goals)
};

struct FieldBuilt {
  Chase chase;
  Shared<RouteField> field;
  ZOMBS_EVENT(FieldBuilt, routes,
              "The shared field of routes to a player was rebuilt. The field is left out of logs.",
              chase, field)
};

}  // namespace zombs
