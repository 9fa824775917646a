#pragma once

// What blows and bolts do to what they strike.

#include "messages/envelope.hpp"
#include "render/effects/effect_pools.hpp"

namespace zombs {

/// Of a swing or a bolt: sparks and soot on the level, blood from a character.
void show_impact(const Hit& hit, PlayerId viewer, EffectPools& pools);

/// For an `event` that `character` sent: a player's wounds, the pool under the dead, a trooper's
/// end and return.
void show_fate(const Envelope& event, const Character& character, PlayerId viewer,
               EffectPools& pools);

}  // namespace zombs
