#pragma once

// Which part of a body a hit falls on, and from which side.

#include <optional>

#include "levels/geometry/shapes.hpp"
#include "messages/rules/bodies.hpp"
#include "messages/snapshot/snapshot.hpp"

namespace zombs::levels {

/// Where a body is hit. With no part it is the trunk, and only an arm or a leg has a side.
struct BodySpot {
  std::optional<BodyPart> part;
  std::optional<Side> side;
};

/// What a shot that has met the body at `entry`, and missed the head, was aimed at. It is judged
/// where it passes the spine, because a body's box is far deeper than the body that a player sees.
BodySpot spot_shot(const Character& victim, Vec3 entry, Vec3 direction, const BodyRules& body);

/// What a swing lands on, when its striker looks along `view` from `eyes`.
BodySpot spot_swung_at(const Character& victim, Vec3 eyes, Vec3 view, const BodyRules& body);

/// The part that is nearest to an explosion.
BodySpot spot_blasted(const Character& victim, Vec3 blast, const BodyRules& body);

/// The side of a body that faces along `direction`, or its front if none does.
Side side_towards(Vec3 direction, Vec3 forward, Axis up);

}  // namespace zombs::levels
