#pragma once

// What fills the air round the camera. Every drop and mote follows from its place and the time, so
// nothing is kept between frames, and no level is too large.

#include <vector>

#include "render/scene/scenery/architecture.hpp"
#include "render/scene/sprites/sprites.hpp"
#include "render/scene/view/visibility.hpp"

namespace zombs {

/// It falls out of `sky` cells, down to the first solid one.
class Rain {
public:
  explicit Rain(const Grid& grid);

  bool falls_on(Vec3 point) const;
  /// `share` thins it.
  void show(const CameraView& view, float seconds, float share, Sprites& sprites) const;

private:
  float ground_under(Vec3 point) const;

  const Grid& grid_;
  std::vector<float> grounds_;  ///< For each column, how low the rain gets. Empty with no sky.
};

/// The motes that drift through the torch's beam.
void show_dust(const CameraView& torch, float seconds, Sprites& sprites);

/// The sparks that rise from what smoulders on burnt floors.
void show_smouldering(const Architecture& building, const Visibility& visibility, float seconds,
                      Sprites& sprites);

}  // namespace zombs
