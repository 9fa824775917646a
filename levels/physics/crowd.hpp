#pragma once

// How characters keep out of each other.

#include "levels/physics/movement.hpp"

namespace zombs {

/// The crowd's part of `index_characters`.
void index_crowd(const Grid& grid, WorldSnapshot& world, const BodyRules& body);

/// What a character feels of those that it overlaps.
struct CrowdContact {
  Vec3 push{};  ///< The velocity, level with its floor, that eases it out of them.
  /// How deep it is in those in front of it: 1 for each that is in its very place.
  float ahead = 0;
};

CrowdContact crowd_contact(CharacterId self, const Motion& motion, const WorldSnapshot& world,
                           const BodyRules& body);

}  // namespace zombs
