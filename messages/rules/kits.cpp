#include "messages/rules/kits.hpp"

#include <algorithm>
#include <tuple>

namespace zombs {

bool has_hook(std::span<const WeaponKind> weapons, const Rules& rules) {
  return std::ranges::any_of(weapons,
                             [&](WeaponKind kind) { return rules.of(kind).is<HookRules>(); });
}

bool brings_hook(Item item, const Rules& rules) {
  const std::optional<WeaponKind> weapon = rules.of(item).weapon;
  return weapon && rules.of(*weapon).is<HookRules>();
}

std::optional<Item> item_that_brings(WeaponKind weapon, const Rules& rules) {
  const auto row = std::ranges::find(rules.items, std::optional(weapon), &ItemRules::weapon);
  return row != rules.items.end() ? std::optional(row->item) : std::nullopt;
}

bool has_ammunition(WeaponKind weapon, const Kit& kit, const Rules& rules) {
  const std::optional<Item> ammunition = rules.tier_of(weapon).ammunition;
  return !ammunition || kit.count_of(*ammunition) > 0;
}

bool takes_coolant(WeaponKind weapon, const Rules& rules) {
  const auto* gun = rules.of(weapon).as<BoltRules>();
  return gun != nullptr && gun->coolant_ticks > 0;
}

std::optional<WeaponKind> weapon_on(WeaponButton button, const Kit& kit, const Rules& rules) {
  if (button == WeaponButton::fire) return kit.in_hand;
  const auto rank = [&](WeaponKind kind) {
    return std::tuple(has_ammunition(kind, kit, rules), kind == kit.in_hand, kind);
  };
  std::optional<WeaponKind> best;
  for (const WeaponKind kind : kit.weapons) {
    if (rules.of(kind).button == button && (!best || rank(kind) > rank(*best))) best = kind;
  }
  if (best) return best;
  const auto first = std::ranges::find(rules.weapon_kinds, button, &WeaponRules::button);
  return first != rules.weapon_kinds.end() ? std::optional(first->kind) : std::nullopt;
}

std::vector<WeaponKind> starting_weapons(Mode mode, const Rules& rules) {
  std::vector<WeaponKind> weapons;
  for (const WeaponRules& weapon : rules.weapon_kinds) {
    if (std::ranges::count(weapon.carried_in, mode) == 0) continue;
    // A gravity bomb is too scarce to be in hand at the start.
    const bool goes_first = weapon.button == WeaponButton::fire && !weapon.is<GravityRules>();
    weapons.insert(goes_first ? weapons.begin() : weapons.end(), weapon.kind);
  }
  return weapons;
}

}  // namespace zombs
