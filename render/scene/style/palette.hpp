#pragma once

// The colours that the world and the HUD share.

#include <array>
#include <string_view>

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

struct ItemLook {
  std::string_view model;
  Vec3 colour;   ///< Of its halo, its sign in the HUD, and the light on the lock that it fits.
  float metres;  ///< Its longest side as it lies about: small things are shown larger than life.
};

inline ItemLook look_of(Item item) {
  const auto look = [&](Vec3 colour, float metres) {
    return ItemLook{is_key(item) ? "key" : name_of(item), colour, metres};
  };
  constexpr Vec3 fire{1, 0.5F, 0.14F};
  constexpr Vec3 cold{0.6F, 0.85F, 1};
  constexpr Vec3 component{0.75F, 0.62F, 1};
  switch (item) {
    case Item::red_key: return look({1, 0.1F, 0.07F}, 0.45F);
    case Item::blue_key: return look({0.12F, 0.35F, 1}, 0.45F);
    case Item::yellow_key: return look({1, 0.78F, 0.1F}, 0.45F);
    case Item::medkit: return look({0.3F, 1, 0.45F}, 0.38F);
    case Item::coolant: return look({0.2F, 0.8F, 1}, 0.37F);
    case Item::note: return look({0.9F, 0.87F, 0.75F}, 0.36F);
    case Item::keepsake: return look({1, 0.55F, 0.62F}, 0.34F);
    case Item::laser:
    case Item::hook:
    case Item::extinguisher: return look(cold, 0.53F);
    case Item::flamethrower:
    case Item::fuel:
    case Item::bomb: return look(fire, 0.36F);
    case Item::lure: return look({0.7F, 1, 0.3F}, 0.22F);
    case Item::adrenaline: return look({1, 0.85F, 0.3F}, 0.38F);
    case Item::xray: return look({0.25F, 1, 0.75F}, 0.24F);
    case Item::lighter:
    case Item::gauze:
    case Item::tape: return look(component, 0.23F);
    case Item::aerosol:
    case Item::alcohol:
    case Item::scalpels:
    case Item::battery: return look(component, 0.3F);
    case Item::tubing:
    case Item::nitrogen:
    case Item::paddles:
    case Item::pump: return look(component, 0.38F);
    case Item::oxygen: break;
  }
  return look(component, 0.52F);
}

}  // namespace zombs::render::scene
