#pragma once

#include <map>

#include "render/effects/effect_pools.hpp"
#include "render/scene/models/model_batches.hpp"
#include "render/scene/view/timeline.hpp"

namespace zombs::render::effects {

/// Thrown projectiles: bombs with their burning rags and their circles, and lures that blink.
class Missiles {
public:
  Missiles(scene::ModelBatches& batches, const Rules& rules);

  /// Feeds their flames and their lights.
  static void advance(const scene::Timeline& timeline, float seconds, EffectPools& pools);
  void show(const scene::Timeline& timeline, const scene::Visibility& visibility,
            const EffectPools& pools, scene::Sprites& sprites) const;

private:
  void show_bomb(const Bolt& bomb, const WeaponRules& weapon, const scene::Timeline& timeline,
                 const scene::Visibility& visibility, const Rules& rules) const;
  void show_gravity_bombs(const WeaponStatus& status, const WeaponRules& weapon,
                          const scene::Timeline& timeline, const scene::Visibility& visibility,
                          scene::Sprites& sprites) const;
  void show_lure(const Bolt& lure, const WeaponRules& weapon, const scene::Timeline& timeline,
                 const scene::Visibility& visibility, const EffectPools& pools,
                 scene::Sprites& sprites) const;

  scene::ModelBatches& batches_;
  std::map<WeaponKind, scene::ModelId> models_;  ///< Of the weapons that are thrown.
};

}  // namespace zombs::render::effects
