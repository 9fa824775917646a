#pragma once

#include "render/effects/flares.hpp"
#include "render/effects/marks.hpp"
#include "render/effects/particles.hpp"

namespace zombs {

/// What every effect is made of.
struct EffectPools {
  /// Something that shakes the camera of whoever is near.
  struct Tremor {
    Sphere extent;
    float strength = 0;  ///< At its middle, from 0 to 1.
  };

  const Architecture& building;
  const Rules& rules;
  Particles particles;
  Flares flares;
  Marks marks{building};
  Tremor tremor;
  Chance chance{2};
};

}  // namespace zombs
