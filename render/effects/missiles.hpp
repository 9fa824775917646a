#pragma once

#include "render/effects/effect_pools.hpp"
#include "render/scene/models/model_batches.hpp"
#include "render/scene/view/timeline.hpp"

namespace zombs::render::effects {

/// Thrown projectiles: bombs with their burning rags and their circles, and lures that blink.
class Missiles {
public:
  explicit Missiles(scene::ModelBatches& batches);

  /// Feeds their flames and their lights.
  static void advance(const scene::Timeline& timeline, float seconds, EffectPools& pools);
  void show(const scene::Timeline& timeline, const scene::Visibility& visibility,
            const EffectPools& pools, scene::Sprites& sprites) const;

private:
  void show_bomb(const Bolt& bomb, const scene::Timeline& timeline,
                 const scene::Visibility& visibility, const Rules& rules) const;
  void show_lure(const Bolt& lure, const scene::Timeline& timeline,
                 const scene::Visibility& visibility, const EffectPools& pools,
                 scene::Sprites& sprites) const;

  scene::ModelBatches& batches_;
  scene::ModelId bomb_;
  scene::ModelId lure_;
};

}  // namespace zombs::render::effects
