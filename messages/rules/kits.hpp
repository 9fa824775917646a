#pragma once

// What the things in a kit can do, by the rules.

#include <optional>
#include <span>
#include <vector>

#include "messages/rules/rules.hpp"
#include "messages/values/kit.hpp"

namespace zombs {

bool has_hook(std::span<const WeaponKind> weapons, const Rules& rules);

inline bool has_hook(const Kit& kit, const Rules& rules) {
  return has_hook(kit.weapons, rules);
}

bool brings_hook(Item item, const Rules& rules);

/// The first item whose pickup brings a weapon.
std::optional<Item> item_that_brings(WeaponKind weapon, const Rules& rules);

/// It is also true of a weapon that needs none.
bool has_ammunition(WeaponKind weapon, const Kit& kit, const Rules& rules);

bool takes_coolant(WeaponKind weapon, const Rules& rules);

/// The weapon that a button uses. Of several it is one that has ammunition, then the one in hand,
/// then the last in the rules. If the kit has none, it is the first that the rules put there, so
/// that a refusal can say what is lacking.
std::optional<WeaponKind> weapon_on(WeaponButton button, const Kit& kit, const Rules& rules);

/// For a start that names none. The first is taken in hand, and is the last in the rules of those
/// that are fired.
std::vector<WeaponKind> starting_weapons(Mode mode, const Rules& rules);

}  // namespace zombs
