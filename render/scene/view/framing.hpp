#pragma once

#include <vector>

#include "messages/rules/rules.hpp"
#include "messages/snapshot/snapshot.hpp"
#include "render/scene/view/comfort.hpp"
#include "render/scene/view/gaze.hpp"

namespace zombs {

/// What the moment asks of the camera.
struct Framing {
  std::vector<Vec3> concerns;  ///< Points near the player that he should not hide.
  bool is_beset = false;       ///< A zombie is about to be within his reach.
  float rush = 0;              ///< Of adrenaline, from 0 to 1. It widens the view.
  float tremor = 0;            ///< From 0 to 1.
  Comfort comfort;
};

/// With the zombies and pickups that are close in front of `viewer_gaze`.
Framing framing_of(const WorldSnapshot& world, const Gaze& viewer_gaze, const Rules& rules);

}  // namespace zombs
