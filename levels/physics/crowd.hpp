#pragma once

// How bodies push, block and carry each other. docs/developers/crowd.md has the rules.

#include <vector>

#include "levels/physics/movement.hpp"

namespace zombs::levels {

/// What a body feels of the others that it touches. An overlap is a part of a body's width, so one
/// in exactly the same place counts as 1.
struct CrowdContact {
  // Of those beside it.
  Vec3 push{};        ///< The velocity along its floor that separates it from them.
  float overlap = 0;  ///< The sum for all.
  float ahead = 0;    ///< That with those in front who have the right of way.
  float aside = 0;    ///< That with all in front on its right, less that on its left.
  /// How far above its feet the highest shoulders in front are, or 0.
  float step_up = 0;
  bool is_backed = false;  ///< Somebody presses on it from behind.
  bool is_beside_climber = false;

  // Of those under it and over it.
  std::uint32_t carriers = 0;
  float floor =
      0;  ///< How far above its feet its highest carrier's shoulders are. May be negative.
  Vec3 to_carriers{};  ///< The sum of the level ways to them.
  bool is_laden = false;

  bool is_touched() const { return overlap > 0; }
};

CrowdContact crowd_contact(CharacterId self, const Motion& motion, const WorldSnapshot& world,
                           const BodyRules& body, Posture posture = Posture::upright);

/// The zombies that stand on an upright one and, up in a pile, those that lean on it.
std::vector<ZombieId> supported_by(CharacterId self, const Motion& motion, bool is_on_pile,
                                   const WorldSnapshot& world, const BodyRules& body);

}  // namespace zombs::levels
