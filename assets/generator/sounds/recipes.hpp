#pragma once

#include <string_view>
#include <vector>

#include "assets/generator/sounds/sources.hpp"

namespace zombs::generator::sounds {

/// How to make a sound. Each take has its own seed, and is saved as NAME_1.wav, NAME_2.wav and so
/// on.
struct Recipe {
  std::string_view name;
  int takes;
  Signal (*make)(Rng& rng);
  /// A loop is saved as it is made, since trimming or fading it would open its seam.
  bool is_loop = false;
};

constexpr Recipe looped(std::string_view name, Signal (*make)(Rng& rng)) {
  return {.name = name, .takes = 1, .make = make, .is_loop = true};
}

std::vector<Recipe> zombie_recipes();
std::vector<Recipe> crawler_recipes();
std::vector<Recipe> screamer_recipes();
std::vector<Recipe> brute_recipes();
std::vector<Recipe> crowd_recipes();
std::vector<Recipe> grab_recipes();
std::vector<Recipe> gravity_recipes();
std::vector<Recipe> survivor_recipes();
std::vector<Recipe> arena_recipes();
std::vector<Recipe> player_recipes();
std::vector<Recipe> weapon_recipes();
std::vector<Recipe> gear_recipes();
std::vector<Recipe> door_and_pickup_recipes();
std::vector<Recipe> set_piece_recipes();
std::vector<Recipe> fixture_recipes();
std::vector<Recipe> scenery_recipes();
std::vector<Recipe> ambience_recipes();
std::vector<Recipe> stinger_recipes();
std::vector<Recipe> music_recipes();

}  // namespace zombs::generator::sounds
