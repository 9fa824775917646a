#pragma once

#include "render/scene/models/model_batches.hpp"

namespace zombs::render::scene {

/// A zombie as it was last drawn, for the effects that come off it.
struct DrawnBody {
  ModelId model{};
  int keyframe = 0;
  glm::mat4 placement{1};
  Vec3 middle{};  ///< A point in it that is inside no wall.
  Vec3 tint{1};
  float glow = 0;
};

}  // namespace zombs::render::scene
