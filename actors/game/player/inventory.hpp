#pragma once

#include <vector>

#include "actors/bus/context.hpp"

namespace zombs {

/// What a player carries. Components are combined as soon as a recipe is complete. Each weapon is
/// an actor of its own, which the inventory starts.
struct Inventory {
  Kit kit;
  std::vector<WeaponId> actors;  ///< One for each weapon of the kit; nobody until it is ready.
  ZOMBS_FIELDS(kit, actors)

  /// Puts all but the keys away, and takes up a starting kit or, if there is one, what is brought.
  void equip(const Equip& equipment, const Context& context);
  /// Dismisses the weapons.
  void put_away(const Context& context) const;
  /// Puts all that is carried away, and takes up another kit with fresh weapons.
  void exchange_for(const Kit& other, const Context& context);

  void take(Item item, const Context& context);
  void spend_ammunition(WeaponKind kind, const Context& context);
  void note_ready(WeaponKind kind, const Context& context);

  WeaponId actor_of(WeaponKind kind) const;
  void report(const Context& context) const { context.emit(InventoryChanged{kit}); }

private:
  void add(Item item, const Context& context);
  void add_weapon(WeaponKind kind, std::int32_t tier, const Context& context);
  void change_count(Item item, std::int32_t by);
  bool is_complete(const Recipe& recipe) const;
  void combine(const Context& context);
};

}  // namespace zombs
