#pragma once

// Where the director puts those whom the level does not place.

#include <vector>

#include "actors/bus/context.hpp"

namespace zombs {

/// The place on the level's largest floor that is nearest its middle, if there is any.
std::optional<Vec3> central_place(const Level& level);

/// A place at random in the cell whose floor has `middle` in the middle.
Vec3 place_near(Vec3 middle, const Context& context);

/// `count` places at random from which one can walk to `origin` without a key. They keep `distance`
/// from it or, in a small level, to its farther half.
std::vector<Vec3> scattered_places(std::uint32_t count, Vec3 origin, float distance,
                                   const Context& context);

}  // namespace zombs
