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
  ZOMBS_MESSAGE(StartPathfinder, "Begin the pathfinding service, and start its workers.")
};

struct StartPathWorker {
  ZOMBS_MESSAGE(StartPathWorker, "Begin as one of the pathfinder's workers.")
};

struct FindRoute {
  Vec3 from{};
  Vec3 to{};
  Axis up = Axis::plus_y;
  Gait gait = Gait::walk;
  std::vector<Item> keys;
  std::optional<Axis> to_up;  ///< For a climb that ends on another surface than it begins.
  ZOMBS_MESSAGE(FindRoute, "Find the sender a way, through such doors as the keys open.", from, to,
                up, gait, keys, to_up)
  ZOMBS_OPTIONAL(up, gait, keys, to_up)
};

struct RouteFound {
  std::vector<Waypoint> points;
  ZOMBS_MESSAGE(RouteFound, "The way that was asked for; no points if there is none.", points)
};

struct RouteEnded {
  ZOMBS_MESSAGE(RouteEnded, "A door on the receiver's route has changed.")
};

struct ShareRoutes {
  Chase chase;
  ZOMBS_MESSAGE(ShareRoutes, "Keep the way to a player, from everywhere, in the snapshot.", chase)
};

struct SearchRoute {
  TravellerId traveller;
  FindRoute request;
  ZOMBS_MESSAGE(SearchRoute, "A worker's job: one A* search.", traveller, request)
};

struct RouteSearched {
  TravellerId traveller;
  std::vector<Waypoint> points;
  std::vector<DoorId> doors;
  ZOMBS_MESSAGE(RouteSearched, "A worker's result, with the doors on the way.", traveller, points,
                doors)
};

struct BuildField {
  Chase chase;
  std::vector<Waypoint> goals;
  ZOMBS_MESSAGE(BuildField, "A worker's job: the way from everywhere to the nearest goal.", chase,
                goals)
};

struct FieldBuilt {
  Chase chase;
  Shared<RouteField> field;
  ZOMBS_EVENT(FieldBuilt, routes, "The shared way to a player is new. Logs leave the field out.",
              chase, field)
};

}  // namespace zombs
