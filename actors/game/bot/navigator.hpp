#pragma once

#include "actors/game/bot/escape.hpp"
#include "levels/navigation/route.hpp"

namespace zombs::game::bot {

/// Somewhere that a bot wants to be, and whether to use what is there.
struct Errand {
  Vec3 position{};
  Axis up = levels::level_up;
  bool use = false;
  ZOMBS_FIELDS(position, up, use)

  bool operator==(const Errand&) const = default;
};

/// How a bot gets about: by the pathfinder's routes, opening the doors on the way and, if it has a
/// hook, over all six surfaces.
struct Navigator {
  std::optional<Errand> errand;  ///< What the route is for.
  levels::Route route;
  bool waiting = false;  ///< For the pathfinder's answer.
  Vec3 checked_position{};
  Ticks checks_at = 0;
  Vec3 stalled_at{};
  Ticks stalled_ticks = 0;  ///< How long it has tried to get away from there.
  std::optional<Escape> escape;
  ZOMBS_FIELDS(errand, route, waiting, checked_position, checks_at, stalled_at, stalled_ticks,
               escape)

  Intent travel(const Errand& wanted, const OwnPlayer& self, Hands& hands,
                const bus::Context& context);

  /// Nothing unless an escape is under way.
  std::optional<Intent> carry_on_escape(const OwnPlayer& self, Hands& hands,
                                        const bus::Context& context);

  void take_route(const std::vector<Waypoint>& points) {
    route = levels::Route::through(points);
    waiting = false;
  }

  /// The next `travel` asks the way again.
  void forget_route() { errand.reset(); }

private:
  bool is_stuck(const Errand& wanted, const OwnPlayer& self, const bus::Context& context);
  Intent follow_route(const Errand& wanted, const OwnPlayer& self, Hands& hands,
                      const bus::Context& context);
  void ask_for_route(const Errand& wanted, const OwnPlayer& self, const bus::Context& context);
};

}  // namespace zombs::game::bot
