#pragma once

// Reachability, for the editor's overlays. It is computed from the game's own walk graph.

#include <compare>

#include "levels/geometry/level.hpp"

namespace zombs::editing {

/// For each cell, the number of its connected area for a walking zombie, or 0 if none can stand
/// there. Locked and sealed doors separate areas.
std::vector<std::uint32_t> walking_areas(const levels::Level& level);

/// What first lets a player into a cell. An `objective` opens sealed doors.
struct Access {
  enum class Way : std::uint8_t { never, at_once, key, objective };

  Way way = Way::never;
  Item key{};

  auto operator<=>(const Access&) const = default;
};

/// The access to each cell on foot from `start`. Keys are taken in the order in which the player
/// reaches them.
std::vector<Access> access_by_keys(const levels::Level& level, Vec3 start);

struct PlannedRoute {
  std::vector<Vec3> points;
  float metres = 0;
  Gait gait = Gait::walk;
  std::vector<Access> needs;  ///< For the doors on the way.
};

/// The shortest way on foot with no key if there is one, else with every door open, else by walls
/// and ceilings too.
std::optional<PlannedRoute> route_between(const levels::Level& level, Vec3 from, Vec3 to);

}  // namespace zombs::editing
