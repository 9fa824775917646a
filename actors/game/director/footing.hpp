#pragma once

// Where allies stand, and whether they can go on from there. Without the hook a pit is for good.

#include <vector>

#include "actors/bus/context.hpp"

namespace zombs {

struct Footing {
  Vec3 position{};  ///< Of the feet.
  Vec3 forward{};
  Axis up = level_up;
  ZOMBS_FIELDS(position, forward, up)
};

/// Where a player stands or will land, or the floor nearest to that if it is on furniture.
Footing footing_of(const Character& player, const Context& context);

/// Whether a player cannot walk to the objective, while a living ally can.
bool is_stranded(const Character& player, const Context& context);

/// The footings of the living players but `except`, the nearest to `near` first. Those from which
/// the objective cannot be walked to are left out if there are others, and `fallback` stands in if
/// there are none. It is never empty.
std::vector<Footing> meeting_places(Vec3 near, Address except, const Footing& fallback,
                                    const Context& context);

/// The ground under a point.
Vec3 ground_under(Vec3 point, const Context& context);

/// Where a thing that is dropped at `point` can be taken by one who is at any of `places`: where it
/// falls or, if none of them can get there, at the first of them.
Vec3 resting_place(Vec3 point, const std::vector<Footing>& places, const Context& context);

}  // namespace zombs
