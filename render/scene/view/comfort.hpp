#pragma once

#include <cmath>

#include "levels/geometry/directions.hpp"

namespace zombs::render::scene {

/// How the view follows a change of gravity. The roll makes some people sick.
ZOMBS_ENUM(GravityTurn, smooth, instant, fade)

/// The user's settings for the camera, and against what may make him sick.
struct Comfort {
  int field_of_view_degrees = 90;  ///< Across a picture of 16 by 9, from behind the player.
  GravityTurn gravity_turn = GravityTurn::smooth;
  bool head_bob = true;
  bool shake = true;
  bool flicker = true;
  bool gore = true;

  /// How many times wider than the usual one the picture is.
  float widening() const { return std::tan(levels::radians(field_of_view_degrees / 2.0F)); }
};

}  // namespace zombs::render::scene
