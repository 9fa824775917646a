#include "render/input/weapon_choice.hpp"

#include <algorithm>

namespace zombs::render::input {

std::vector<WeaponKind> weapons_on_wheel(const Kit& kit, const Rules& rules) {
  std::vector<WeaponKind> weapons;
  for (const WeaponRules& weapon : rules.weapon_kinds) {
    const bool is_used_in_hand =
        weapon.button == WeaponButton::fire || weapon.button == WeaponButton::melee;
    if (kit.has(weapon.kind) && (weapon.number_key > 0 || is_used_in_hand))
      weapons.push_back(weapon.kind);
  }
  std::ranges::stable_sort(weapons, {}, [&](WeaponKind kind) {
    const std::int32_t key = rules.of(kind).number_key;
    return key > 0 ? key : last_number_key + 1;
  });
  return weapons;
}

std::optional<WeaponKind> weapon_on_key(std::int32_t number_key, const Kit& kit,
                                        const Rules& rules) {
  std::vector<WeaponKind> carried = weapons_on_wheel(kit, rules);
  std::erase_if(carried, [&](WeaponKind kind) { return rules.of(kind).number_key != number_key; });
  if (!carried.empty()) {
    const auto next = std::ranges::find(carried, kit.in_hand) - carried.begin() + 1;
    return next < std::ssize(carried) ? carried[next] : carried.front();
  }
  const auto first = std::ranges::find(rules.weapon_kinds, number_key, &WeaponRules::number_key);
  return first != rules.weapon_kinds.end() ? std::optional(first->kind) : std::nullopt;
}

}  // namespace zombs::render::input
