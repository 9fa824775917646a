#pragma once

#include "messages/types/scenery.hpp"
#include "render/effects/effect_pools.hpp"

namespace zombs::render::effects {

/// The flash and the sparks of the lamps with this address, which have blown.
void show_blown_lamp(LampId lamp, const SceneryStatus& scenery, EffectPools& pools);

/// The shards of a pane, or the dust and the chips of a wall.
void show_breaking(const Broken& event, EffectPools& pools);

}  // namespace zombs::render::effects
