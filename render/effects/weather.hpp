#pragma once

// What fills the air round the camera. Every drop and mote follows from its place and the time, so
// nothing is kept between frames, and no level is too large.

#include <vector>

#include "render/scene/scenery/architecture.hpp"
#include "render/scene/sprites/sprites.hpp"
#include "render/scene/view/visibility.hpp"

namespace zombs::render::effects {

/// It falls out of `sky` cells, down to the first solid one.
class Rain {
public:
  explicit Rain(const levels::Grid& grid);

  bool falls_on(Vec3 point) const;
  /// `share` thins it.
  void show(const scene::CameraView& view, float seconds, float share,
            scene::Sprites& sprites) const;

private:
  float ground_under(Vec3 point) const;

  const levels::Grid& grid_;
  std::vector<float> grounds_;  ///< For each column, how low the rain gets. Empty with no sky.
};

/// The motes that drift through the torch's beam.
void show_dust(const scene::CameraView& torch, float seconds, scene::Sprites& sprites);

/// The sparks that rise from what smoulders on burnt floors.
void show_smouldering(const scene::Architecture& building, const scene::Visibility& visibility,
                      float seconds, scene::Sprites& sprites);

}  // namespace zombs::render::effects
