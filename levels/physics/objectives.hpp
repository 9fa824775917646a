#pragma once

// The tests of whether an objective is met. The director and the solvability check both use them,
// so that they agree.

#include <vector>

#include "levels/geometry/level.hpp"

namespace zombs::levels {

/// Whether a character can see an objective's place. Walls, floors and closed doors hide it.
/// Furniture does not, since a place may well be a bed or a vehicle.
bool sees_place(const Character& character, const ObjectivePlan& objective, const Level& level,
                const WorldSnapshot& world, const BodyRules& body);

/// Whether a character is within an objective's radius, with its up, and sees its place.
bool has_reached(const Character& character, const ObjectivePlan& objective, const Level& level,
                 const WorldSnapshot& world, const BodyRules& body);

/// Whether a point on a surface is within an objective's radius, and on its side of every wall.
bool lies_at(Vec3 position, Axis up, const ObjectivePlan& objective, const Level& level);

/// The pickups to take, the doors to open or the survivors to find, by their index in the level:
/// those that lie at the objective or, if walls hide all within its radius, the nearest of them.
std::vector<std::uint32_t> targets_of(const ObjectivePlan& objective, const Level& level);

/// Whether an objective asks for this item that lies here, and not for one that was dropped nearby.
bool asks_for(const ObjectivePlan& objective, Item item, Vec3 position, const Level& level);

/// Whether a player is near enough to a survivor whose feet are at `position` to find that
/// survivor.
bool finds(const Character& player, Vec3 position, const Space& space, const Rules& rules);

}  // namespace zombs::levels
