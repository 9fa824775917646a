#pragma once

// What blows and bolts do to what they strike.

#include "messages/envelope.hpp"
#include "render/effects/effect_pools.hpp"

namespace zombs::render::effects {

/// Of a swing or a bolt: sparks and soot on the level, blood from a character.
void show_impact(const Hit& hit, PlayerId viewer, EffectPools& pools);

/// Shows an `event` that `character` sent: a player's wound, a pool of blood under a corpse, or a
/// trooper's death and respawn.
void show_character_event(const Envelope& event, const Character& character, PlayerId viewer,
                          EffectPools& pools);

}  // namespace zombs::render::effects
