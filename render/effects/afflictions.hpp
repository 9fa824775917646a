#pragma once

#include <map>

#include "render/effects/effect_pools.hpp"
#include "render/scene/models/model_batches.hpp"
#include "render/scene/view/timeline.hpp"

namespace zombs {

/// The fire and the frost that cling to characters. Each puts the other out.
class Afflictions {
public:
  void ignite(Address character);
  void freeze(Address character, float seconds);

  void advance(const Timeline& timeline, float seconds, EffectPools& pools);
  void clear() { afflicted_.clear(); }

  Coat coat_of(Address character) const;

private:
  struct Affliction {
    float burning_seconds = 0;
    float frozen_seconds = 0;
    float charring = 0;  ///< From 0 to 1. It stays.
  };

  std::map<Address, Affliction> afflicted_;
};

}  // namespace zombs
