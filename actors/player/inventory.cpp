#include "actors/player/inventory.hpp"

#include <algorithm>

namespace zombs {

const Inventory::Carried* Inventory::find(WeaponKind kind) const {
  for (const Carried& weapon : weapons) {
    if (weapon.kind == kind) return &weapon;
  }
  return nullptr;
}

void Inventory::add_weapon(WeaponKind kind, const Context& context) {
  if (find(kind) != nullptr) return;
  weapons.push_back({kind});
  context.spawn<Kind::weapon>(StartWeapon{PlayerId::from(context.self()), kind});
}

void Inventory::note_ready(WeaponKind kind, WeaponId actor) {
  for (Carried& weapon : weapons) {
    if (weapon.kind == kind && !weapon.actor) weapon.actor = actor;
  }
}

void Inventory::add_key(Item key) {
  if (std::find(keys.begin(), keys.end(), key) == keys.end()) keys.push_back(key);
}

void Inventory::report(const Context& context) const {
  InventoryChanged changed{.in_hand = in_hand, .keys = keys};
  for (const Carried& weapon : weapons) changed.weapons.push_back(weapon.kind);
  context.emit(std::move(changed));
}

}  // namespace zombs
