#pragma once

// Which weapon a number key or the wheel takes in hand.

#include <optional>
#include <vector>

#include "messages/rules/rules.hpp"
#include "messages/values/kit.hpp"

namespace zombs::render::input {

/// The carried weapons that the wheel goes through: in the order of their number keys, and then
/// those that have none. One with a button of its own is there only if it has a number key.
std::vector<WeaponKind> weapons_on_wheel(const Kit& kit, const Rules& rules);

/// Weapons that share a key take turns. If none of them is carried, it is the first that the rules
/// have, so that the game can say what is lacking.
std::optional<WeaponKind> weapon_on_key(std::int32_t number_key, const Kit& kit,
                                        const Rules& rules);

}  // namespace zombs::render::input
