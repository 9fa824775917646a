#pragma once

#include <string_view>
#include <vector>

#include "tools/generator/sounds/sources.hpp"

namespace zombs::synth {

/// How to make a sound. Each take rolls other dice, and is saved as NAME_1.wav, NAME_2.wav and so
/// on.
struct Recipe {
  std::string_view name;
  int takes;
  Signal (*make)(Dice& dice);
  /// A loop is saved as it is made, since trimming or fading it would open its seam.
  bool is_loop = false;
};

std::vector<Recipe> zombie_recipes();
std::vector<Recipe> crawler_recipes();
std::vector<Recipe> arena_recipes();
std::vector<Recipe> player_recipes();
std::vector<Recipe> weapon_recipes();
std::vector<Recipe> thing_recipes();
std::vector<Recipe> mood_recipes();

// Layers that several recipes share.

Signal cloth(Dice& dice, float seconds);
Signal squelch(Dice& dice, float seconds);
/// Knees, trunk and an arm reach the floor one after another.
Signal collapse(Dice& dice);

}  // namespace zombs::synth
