#pragma once

#include "messages/snapshot/snapshot.hpp"
#include "render/effects/effect_pools.hpp"

namespace zombs::render::effects {

/// A bomb's flash, fireball, debris and smoke, and the burning patch that it leaves. Returns the
/// middle of the fireball, which is clear of the surface that the bomb struck.
Vec3 show_explosion(const levels::Sphere& blast, const levels::Space& fabric, EffectPools& pools);

/// The waves of a scream, out of a `screamer`'s mouth.
void show_scream(const Character& screamer, EffectPools& pools);

}  // namespace zombs::render::effects
