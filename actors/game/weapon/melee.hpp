#pragma once

#include "actors/game/weapon/wielding.hpp"

namespace zombs {

/// A swing lands after its wind-up, on whoever is in front of its owner by then.
void land_blow(const Wielding& weapon, const Context& context);

}  // namespace zombs
