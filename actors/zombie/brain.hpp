#pragma once

#include <optional>

#include "actors/bus/context.hpp"
#include "levels/route.hpp"

namespace zombs {

/// What a zombie wants, and which way that lies. It thinks a few times a second, and is asked the
/// way in every tick.
struct Brain {
  Mind mind = Mind::idle;
  ZombieKind kind = ZombieKind::walker;
  bool relentless = false;  ///< It always knows where the nearest player is.
  bool charging = false;    ///< Nothing lies between it and its prey, so it needs no route.
  PlayerId prey;
  Ticks gives_up_at = 0;
  Ticks heard_until = 0;
  Vec3 curiosity{};  ///< Where the noise came from.
  Route route;
  ZOMBS_FIELDS(mind, kind, relentless, charging, prey, gives_up_at, heard_until, curiosity, route)

  void think(const Motion& motion, const Context& context);
  void hunt(PlayerId player, const Context& context);

  /// For the answers of the pathfinder.
  void take_route(const std::vector<Waypoint>& points, const Context& context);
  void ask_for_route(const Motion& motion, const Context& context) const;

  /// Null unless it is hunting somebody who is alive.
  const Figure* living_prey(const WorldSnapshot& world) const;

  /// The point to head for, if it wants to go anywhere.
  std::optional<Waypoint> destination(const Motion& motion, const Context& context);

private:
  Chase chase(const Motion& motion) const;
  void change_mind(Mind next, PlayerId next_prey, const Context& context);
  void plan_chase(const Figure& quarry, const Motion& motion, const Context& context);
};

}  // namespace zombs
