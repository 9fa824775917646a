#pragma once

#include <optional>

#include "render/effects/effect_pools.hpp"
#include "render/scene/view/timeline.hpp"

namespace zombs::render::effects {

/// All bolts. They are fired from the eyes, but seem to come from the weapon in the hand, or
/// for the viewer from `muzzle` if it is given.
void show_bolts(const scene::Timeline& timeline, const scene::Visibility& visibility,
                std::optional<Vec3> muzzle, const EffectPools& pools, scene::Sprites& sprites);

}  // namespace zombs::render::effects
