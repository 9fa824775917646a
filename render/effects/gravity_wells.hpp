#pragma once

// A gravity bomb's field: where it would be while the bomb is aimed, and where it is once stuck.

#include "messages/types/weapons.hpp"
#include "render/effects/effect_pools.hpp"
#include "render/scene/view/timeline.hpp"

namespace zombs::render::effects {

void show_sticking(const GravityBombStuck& event, EffectPools& pools);
void show_snap(const GravityBombEnded& event, EffectPools& pools);

/// Feeds the fields' lights, and the dust that they lift.
void advance_wells(const scene::Timeline& timeline, float seconds, EffectPools& pools);
/// All of this follows from the snapshot and the moment, so it is right after a seek too.
void show_wells(const scene::Timeline& timeline, const EffectPools& pools, float particle_share,
                scene::Sprites& sprites);

}  // namespace zombs::render::effects
