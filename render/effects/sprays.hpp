#pragma once

#include <vector>

#include "messages/rules/weapons.hpp"
#include "render/effects/effect_pools.hpp"
#include "render/scene/view/timeline.hpp"

namespace zombs::render::effects {

/// The jets of flame and of foam. The rules spray in puffs; a jet runs on from one
/// to the next, and follows its owner's aim meanwhile.
class Sprays {
public:
  /// `rules` and `look` must outlive the jet.
  void on_puff(PlayerId owner, const SprayRules& rules, const WeaponLook& look);
  void advance(const scene::Timeline& timeline, const scene::Gaze& viewer_gaze, float seconds,
               EffectPools& pools);
  void clear() { jets_.clear(); }

private:
  struct Jet {
    PlayerId owner;
    const SprayRules* rules;
    const WeaponLook* look;
    float seconds_left;
  };

  std::vector<Jet> jets_;
};

}  // namespace zombs::render::effects
