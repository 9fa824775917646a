#pragma once

#include <vector>

#include "messages/types/weapons.hpp"
#include "render/effects/effect_pools.hpp"
#include "render/scene/view/timeline.hpp"

namespace zombs::render::effects {

/// The jets of flamethrowers and extinguishers. The rules spray in puffs; a jet runs on from one
/// to the next, and follows its owner's aim meanwhile.
class Sprays {
public:
  void on_event(const WeaponUsed& puff, const Rules& rules);
  void advance(const scene::Timeline& timeline, const scene::Gaze& viewer_gaze, float seconds,
               EffectPools& pools);
  void clear() { jets_.clear(); }

private:
  struct Jet {
    PlayerId owner;
    WeaponKind kind;
    float seconds_left;
  };

  std::vector<Jet> jets_;
};

}  // namespace zombs::render::effects
