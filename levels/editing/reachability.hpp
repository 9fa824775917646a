#pragma once

// Who can get where, for the editor's overlays. All of it is read from the game's own walk graph.

#include "levels/geometry/level.hpp"

namespace zombs {

/// For each cell, a number that it shares with all to which a zombie can walk from it, or 0 if
/// none can stand there. Locked and sealed doors part these areas.
std::vector<std::uint32_t> walking_areas(const Level& level);

/// What first lets a player into a cell. An `objective` opens sealed doors.
ZOMBS_ENUM(Access, never, at_once, red_key, blue_key, yellow_key, objective)

/// For each cell, on foot from `start`. Keys are taken in the order that he comes to them.
std::vector<Access> access_by_keys(const Level& level, Vec3 start);

struct PlannedRoute {
  std::vector<Vec3> points;
  float metres = 0;
  Gait gait = Gait::walk;
  std::vector<Access> needs;  ///< For the doors on the way.
};

/// The shortest way on foot with no key if there is one, else with every door open, else by walls
/// and ceilings too.
std::optional<PlannedRoute> route_between(const Level& level, Vec3 from, Vec3 to);

}  // namespace zombs
