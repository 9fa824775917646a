#pragma once

#include <optional>

#include "messages/rules/rules.hpp"
#include "messages/values/kit.hpp"

namespace zombs::game::bot {

/// What a bot has for each job, among the weapons that it has ammunition for. Of several that are
/// taken in hand it prefers the last in the rules, which is a mod's.
struct Arsenal {
  WeaponKind club = basic_weapon;  ///< What the melee button swings.
  std::optional<WeaponKind> gun;
  std::optional<WeaponKind> flame;  ///< A spray that hurts.
  std::optional<WeaponKind> foam;   ///< One that does not.
  std::optional<WeaponKind> bomb;
  std::optional<WeaponKind> gravity_bomb;
  std::optional<WeaponKind> lure;  ///< On its own button, as the boost is.
  std::optional<WeaponKind> boost;
  bool has_hook = false;

  static Arsenal of(const Kit& kit, const Rules& rules);
};

}  // namespace zombs::game::bot
