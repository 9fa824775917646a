#pragma once

// What a zombie can notice in a snapshot. Each gives null for nothing.

#include "actors/bus/context.hpp"
#include "levels/physics/movement.hpp"

namespace zombs {

/// The nearest living player who is in sight, or close enough to smell. One that is `on_edge`, as a
/// hunter is, sees to every side.
const Character* spot_player(const Motion& zombie, ZombieKind kind, bool on_edge,
                             const Context& context);

/// Of the noises within earshot that were made after `since`, a lure's, or else the newest.
const Noise* hear_noise(const Motion& zombie, ZombieKind kind, Ticks since, const Context& context);

}  // namespace zombs
