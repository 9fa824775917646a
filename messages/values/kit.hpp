#pragma once

#include <algorithm>
#include <vector>

#include "messages/values/values.hpp"

namespace zombs {

struct Stack {
  Item item{};
  std::int32_t count = 0;
  ZOMBS_FIELDS(item, count)
};

/// All that a player carries.
struct Kit {
  WeaponKind in_hand = basic_weapon;
  std::vector<WeaponKind> weapons;
  std::vector<Item> keys;
  std::vector<std::int32_t> tiers;  ///< The tier of each of the weapons, counted from 1.
  std::vector<Stack> stacks;        ///< Ammunition and components. None is empty.
  ZOMBS_FIELDS(in_hand, weapons, keys, tiers, stacks)
  ZOMBS_OPTIONAL(in_hand, weapons, keys, tiers, stacks)

  /// 0 if no such weapon is carried.
  std::int32_t tier_of(WeaponKind kind) const {
    const auto index = std::find(weapons.begin(), weapons.end(), kind) - weapons.begin();
    return index < std::ssize(tiers) ? tiers[index] : 0;
  }

  bool has(WeaponKind kind) const { return tier_of(kind) > 0; }

  std::int32_t count_of(Item item) const {
    for (const Stack& stack : stacks) {
      if (stack.item == item) return stack.count;
    }
    return static_cast<std::int32_t>(std::count(keys.begin(), keys.end(), item));
  }
};

/// What a person keeps on leaving a game, and gets back on returning.
struct Belongings {
  float health = 0;  ///< 0 if the player is dead.
  Kit kit;
  ZOMBS_FIELDS(health, kit)
};

}  // namespace zombs
