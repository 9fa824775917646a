#pragma once

// What the story's HUD says, apart from where it says it.

#include <string>

#include "levels/physics/queries.hpp"

namespace zombs::render::ui {

std::string capitalised(std::string text);
/// A weapon's name within a sentence.
std::string uncapitalised(std::string name);
std::string in_capitals(std::string text);
/// Such as "12:05".
std::string clock_text(int seconds);

/// What the player is told that a zombie is, such as "walker".
std::string title_of(ZombieKind kind, const Rules& rules);
/// Such as "A walker" or "An orderly".
std::string with_article(const std::string& noun);

/// What `interact` would do.
std::string prompt_for(const levels::Usable& usable, const levels::Level& level,
                       const WorldSnapshot& world, const Character& user, const Kit& kit,
                       const Rules& rules);

/// What a carried component still lacks, such as "scalpels or liquid nitrogen". Empty for an item
/// that no unmade recipe needs.
std::string lack_of(Item component, const Kit& kit, const Rules& rules);

struct DeathMessage {
  std::string cause;
  std::string advice;  ///< For the next try.
};

DeathMessage death_message_of(const PlayerStatus& player, const WorldSnapshot& world,
                              const Rules& rules);

}  // namespace zombs::render::ui
