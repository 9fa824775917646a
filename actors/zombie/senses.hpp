#pragma once

// What a zombie can notice in a snapshot. Each gives null for nothing.

#include "actors/bus/context.hpp"
#include "levels/movement.hpp"

namespace zombs {

/// The nearest living player, wherever that is.
const Figure* nearest_player(const Motion& zombie, const WorldSnapshot& world);

/// The nearest living player who is in sight, or close enough to smell.
const Figure* spot_player(const Motion& zombie, ZombieKind kind, const Context& context);

/// The newest noise within earshot that was made after `since`.
const Noise* hear_noise(const Motion& zombie, ZombieKind kind, Ticks since, const Context& context);

}  // namespace zombs
