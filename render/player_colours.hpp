#pragma once

#include <array>

#include "messages/snapshot/snapshot.hpp"

namespace zombs {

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

}  // namespace zombs
