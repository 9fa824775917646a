#pragma once

#include <map>

#include "render/effects/effect_pools.hpp"
#include "render/scene/models/model_batches.hpp"
#include "render/scene/view/timeline.hpp"

namespace zombs::render::effects {

/// The fire and the frost that cling to characters. Each puts the other out.
class StatusEffects {
public:
  void ignite(Address character);
  void freeze(Address character, float seconds);

  void advance(const scene::Timeline& timeline, float seconds, EffectPools& pools);
  void clear() { statuses_.clear(); }

  scene::StatusLook status_look_of(Address character) const;

private:
  struct Status {
    float burning_seconds = 0;
    float frozen_seconds = 0;
    float charring = 0;  ///< From 0 to 1. It stays.
  };

  std::map<Address, Status> statuses_;
};

}  // namespace zombs::render::effects
