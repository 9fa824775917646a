#pragma once

#include "render/effects/decals.hpp"
#include "render/effects/dynamic_lights.hpp"
#include "render/effects/particles.hpp"

namespace zombs::render::effects {

/// The particles, lights and decals that all effects share.
struct EffectPools {
  /// Something that shakes the camera of whoever is near.
  struct Tremor {
    levels::Sphere extent;
    float strength = 0;  ///< At its middle, from 0 to 1.
  };

  const scene::Architecture& building;
  const Rules& rules;
  Particles particles;
  DynamicLights lights;
  Decals decals{building};
  Tremor tremor;
  scene::Chance chance{2};
  bool has_gore = true;
};

// Shared by everything that burns.

inline constexpr Vec3 firelight{1, 0.34F, 0.075F};

/// A flame that turns to soot as it cools.
constexpr scene::Sprite flame_look(float heat, float opacity) {
  return {.tint = {0.012F * opacity, 0.01F * opacity, 0.009F * opacity, opacity},
          .hardness = 0.72F,
          .litness = 1,
          .cloud = {.raggedness = 0.85F, .heat = heat}};
}

constexpr scene::Sprite smoke_look(float opacity) {
  return {.tint = {0.035F * opacity, 0.033F * opacity, 0.032F * opacity, opacity},
          .hardness = 0.1F,
          .litness = 1,
          .cloud = {.raggedness = 0.55F}};
}

inline constexpr scene::Sprite ember_look{.tint = {9, 2.4F, 0.3F, 0}};

}  // namespace zombs::render::effects
