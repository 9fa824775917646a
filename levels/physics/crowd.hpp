#pragma once

// Crowd separation: how characters push each other apart.

#include "levels/physics/movement.hpp"

namespace zombs::levels {

/// The crowd's part of `index_characters`.
void index_crowd(const Grid& grid, WorldSnapshot& world, const BodyRules& body);

/// The effect on a character of the others that it overlaps.
struct CrowdContact {
  Vec3 push{};  ///< The velocity along its floor that separates it from them.
  /// The summed overlap with those in front of it. One in exactly the same place counts as 1.
  float ahead = 0;
};

CrowdContact crowd_contact(CharacterId self, const Motion& motion, const WorldSnapshot& world,
                           const BodyRules& body);

}  // namespace zombs::levels
