#pragma once

#include <vector>

#include "actors/bus/context.hpp"

namespace zombs::game::player {

/// What a player carries. Components are combined as soon as a recipe is complete. Each weapon is
/// an actor of its own, which the inventory starts.
struct Inventory {
  Kit kit;
  std::vector<WeaponId> actors;  ///< One for each weapon of the kit; nobody until it is ready.
  ZOMBS_FIELDS(kit, actors)

  /// Puts all but the keys away, and takes up a starting kit or, if there is one, what is brought.
  void equip(const Equip& equipment, const bus::Context& context);
  /// Dismisses the weapons.
  void put_away(const bus::Context& context) const;
  /// Puts all that is carried away, and takes up another kit with fresh weapons.
  void exchange_for(const Kit& other, const bus::Context& context);

  void take(Item item, const bus::Context& context);
  void spend_ammunition(WeaponKind kind, const bus::Context& context);
  void chill_weapons(const bus::Context& context) const;
  void note_ready(WeaponKind kind, const bus::Context& context);

  WeaponId actor_of(WeaponKind kind) const;
  void report(const bus::Context& context) const { context.emit(InventoryChanged{kit}); }

private:
  void add(Item item, const bus::Context& context);
  void add_weapon(WeaponKind kind, std::int32_t tier, const bus::Context& context);
  void change_count(Item item, std::int32_t by);
  bool is_complete(const Recipe& recipe) const;
  void combine(const bus::Context& context);
};

}  // namespace zombs::game::player
