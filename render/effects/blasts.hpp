#pragma once

#include "messages/snapshot/snapshot.hpp"
#include "render/effects/effect_pools.hpp"

namespace zombs::render::effects {

/// A blast, and the marks that it leaves. Returns its middle, which is clear of the surface that it
/// went off on.
Vec3 show_explosion(const levels::Sphere& blast, BlastLook look, const levels::Space& fabric,
                    EffectPools& pools);

/// The waves of a scream, out of a `screamer`'s mouth.
void show_scream(const Character& screamer, EffectPools& pools);

}  // namespace zombs::render::effects
