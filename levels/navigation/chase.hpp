#pragma once

#include <span>

#include "levels/navigation/field_search.hpp"
#include "messages/types/routes.hpp"

namespace zombs::levels {

inline bool is_hunting_on(const Character& zombie, Axis up) {
  return zombie.is_alive() && zombie.mind == Mind::hunting && zombie.up == up;
}

/// What to search for the field of a chase, whose prey has his centre and his up at any of
/// `places`.
///
/// Walkers are led to the prey, to the floor under him, or to the foot of what he stands on, by
/// ways that cost more the more crowded they are. Climbers are led to the surfaces beside him, and
/// to the one above his head.
FieldQuery query_for_chase(const Chase& chase, std::span<const Waypoint> places, const Level& level,
                           const WorldSnapshot& world, const Rules& rules);

}  // namespace zombs::levels
