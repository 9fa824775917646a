#pragma once

// Questions about a floor's lamps, props and breakables.

#include <vector>

#include "levels/geometry/level.hpp"

namespace zombs::levels {

/// What the level's lamp with this index shows: `on`, `flickering` or `off`.
LampState light_of(const LevelPlan& plan, std::uint32_t lamp, const SceneryStatus& scenery);

/// The prop that is the level's piece of furniture with this index, or null.
const PropStatus* find_prop(const SceneryStatus& scenery, std::uint32_t furniture);

/// Whether a cell is solid, or is filled by a breakable wall that still stands.
bool is_walled(const Level& level, const SceneryStatus& scenery, Cell cell);

// These find only glass that is whole and not sturdy.

/// The pane with this point on its surface, or nobody.
BreakableId glass_at(const Level& level, const WorldSnapshot& world, Vec3 point);
/// The pane that a line meets before anything else, or nobody.
BreakableId glass_along(const Level& level, const WorldSnapshot& world, const Line& line);
/// The panes that a blast reaches with nothing in its way.
std::vector<BreakableId> glass_within(const Level& level, const WorldSnapshot& world,
                                      const Sphere& blast);

}  // namespace zombs::levels
