#pragma once

#include <array>

#include "messages/values/values.hpp"

namespace zombs {

/// The colour, as the screen shows it, of the surfaces on which `up` is up. Red and deep blue are
/// left to the teams.
constexpr Vec3 colour_of(Axis up) {
  constexpr std::array<Vec3, 6> colours{{
      {1.0F, 0.58F, 0.2F},   // +X: orange
      {0.3F, 0.9F, 0.42F},   // -X: green
      {0.25F, 0.82F, 1.0F},  // +Y: sky blue
      {1.0F, 0.9F, 0.3F},    // -Y: yellow
      {1.0F, 0.45F, 0.72F},  // +Z: pink
      {0.66F, 0.52F, 1.0F},  // -Z: violet
  }};
  return colours[static_cast<std::size_t>(up)];
}

}  // namespace zombs
