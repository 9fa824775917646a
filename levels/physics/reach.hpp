#pragma once

// Whom a swing or a shove reaches.

#include <vector>

#include "levels/geometry/level.hpp"
#include "messages/rules/bodies.hpp"
#include "messages/snapshot/snapshot.hpp"

namespace zombs::levels {

/// A wedge in front of a character, measured between the bodies' centres.
struct Reach {
  float metres = 0;
  float half_angle_degrees = 0;
  std::uint32_t most_victims = 0;
};

struct Reached {
  const Character* victim = nullptr;
  Vec3 bearing{};  ///< Towards the victim, and level with the attacker's floor.
};

/// The nearest come first. Nobody is reached through a wall.
std::vector<Reached> foes_in_front(const Character& attacker, const Reach& reach,
                                   const Level& level, const WorldSnapshot& world,
                                   const BodyRules& body);

}  // namespace zombs::levels
