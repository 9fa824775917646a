#pragma once

#include <vector>

#include "actors/bus/context.hpp"

namespace zombs {

/// What a player carries. Each weapon is an actor of its own, which this starts.
struct Inventory {
  struct Carried {
    WeaponKind kind{};
    WeaponId actor;  ///< Nobody until it has said that it is ready.
    ZOMBS_FIELDS(kind, actor)
  };

  std::vector<Carried> weapons;
  WeaponKind in_hand = WeaponKind::melee;
  std::vector<Item> keys;
  ZOMBS_FIELDS(weapons, in_hand, keys)

  /// Null if no such weapon is carried.
  const Carried* find(WeaponKind kind) const;

  void add_weapon(WeaponKind kind, const Context& context);
  void note_ready(WeaponKind kind, WeaponId actor);
  void add_key(Item key);
  void report(const Context& context) const;
};

}  // namespace zombs
