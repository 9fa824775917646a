#pragma once

#include <optional>

#include "render/effects/effect_pools.hpp"
#include "render/view/timeline.hpp"

namespace zombs {

/// The lasers' bolts. With a `muzzle`, the first player's seem to come from there and not from his
/// eyes.
void show_bolts(const Timeline& timeline, const Sight& sight, std::optional<Vec3> muzzle,
                const EffectPools& pools, Sprites& sprites);

}  // namespace zombs
