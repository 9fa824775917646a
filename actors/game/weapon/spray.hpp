#pragma once

#include "actors/game/weapon/wielding.hpp"

namespace zombs {

/// One puff of flame or foam. It reaches whoever is in its sphere, has their middle within its
/// angle to the left or right of forward, and is not behind a wall.
void spray(const Wielding& weapon, const SprayRules& puff, const UseWeapon& use,
           const Context& context);

}  // namespace zombs
