#pragma once

#include "render/effects/effect_pools.hpp"
#include "render/scene/models/model_batches.hpp"
#include "render/scene/view/timeline.hpp"

namespace zombs {

/// Thrown projectiles: bombs with their burning rags and their circles, and lures that blink.
class Missiles {
public:
  explicit Missiles(ModelBatches& batches);

  /// Feeds their flames and their lights.
  static void advance(const Timeline& timeline, float seconds, EffectPools& pools);
  void show(const Timeline& timeline, const Visibility& visibility, const EffectPools& pools,
            Sprites& sprites) const;

private:
  void show_bomb(const Bolt& bomb, const Timeline& timeline, const Visibility& visibility,
                 const Rules& rules) const;
  void show_lure(const Bolt& lure, const Timeline& timeline, const Visibility& visibility,
                 const EffectPools& pools, Sprites& sprites) const;

  ModelBatches& batches_;
  ModelId bomb_;
  ModelId lure_;
};

}  // namespace zombs
