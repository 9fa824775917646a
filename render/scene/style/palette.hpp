#pragma once

// The colours that the world and the HUD share.

#include <array>

#include <glm/common.hpp>

#include "messages/snapshot/snapshot.hpp"
#include "messages/values/values.hpp"

namespace zombs::render::scene {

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

/// The colour, as the screen shows it, of a player's armour: his team's, or else one of his own.
/// All are deeper than any wall.
inline Vec3 colour_of(const PlayerStatus& player) {
  constexpr std::array<Vec3, 8> colours{{
      {0.1F, 0.3F, 1},
      {1, 0.08F, 0.06F},
      {0.02F, 0.48F, 0.06F},
      {0.95F, 0.08F, 0.8F},
      {1, 0.42F, 0.02F},
      {0.4F, 0.06F, 0.85F},
      {0.01F, 0.4F, 0.48F},
      {0.2F, 0.2F, 0.23F},
  }};
  if (player.team != Team::none) return colours[player.team == Team::blue ? 0 : 1];
  return colours[(player.id.number() - 1) % colours.size()];
}

/// A light that was designed in red, in another colour. It keeps its strength and its paleness.
inline Vec3 recoloured(Vec3 red, Vec3 colour) {
  return glm::mix(Vec3(red.g, red.g, red.b), Vec3(red.r), colour);
}

}  // namespace zombs::render::scene
