#pragma once

#include "actors/bot/hands.hpp"
#include "levels/route.hpp"

namespace zombs {

/// Somewhere that a bot wants to be, and whether to use what is there.
struct Errand {
  Vec3 position{};
  bool use = false;
  ZOMBS_FIELDS(position, use)

  bool operator==(const Errand&) const = default;
};

/// How a bot gets about: by the pathfinder's routes, opening the doors on the way.
struct Navigator {
  std::optional<Errand> errand;  ///< What the route is for.
  Route route;
  bool waiting = false;  ///< For the pathfinder.
  Vec3 checked_position{};
  Ticks checks_at = 0;
  ZOMBS_FIELDS(errand, route, waiting, checked_position, checks_at)

  Intent travel(const Errand& wanted, const Figure& self, const PlayerStatus& status, Hands& hands,
                const Context& context);

  void take_route(const std::vector<Vec3>& points) {
    route = Route::through(points);
    waiting = false;
  }

  /// The next `travel` asks the way again.
  void forget_route() { errand.reset(); }
};

}  // namespace zombs
