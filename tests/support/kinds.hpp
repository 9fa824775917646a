#pragma once

// Tests name the shipped kinds through these. Rules that are laid over the shipped ones keep their
// indices.

#include <string_view>

#include "messages/rules/rules_reader.hpp"

namespace zombs::testing {

inline const KindNames& shipped_names() {
  static const KindNames names = load_rules(ZOMBS_DATA_DIR "/rules").names;
  return names;
}

inline ZombieKind zombie_named(std::string_view name) {
  return shipped_names().find<ZombieKind>(name).value();
}

inline WeaponKind weapon_named(std::string_view name) {
  return shipped_names().find<WeaponKind>(name).value();
}

inline Item item_named(std::string_view name) {
  return shipped_names().find<Item>(name).value();
}

inline SurvivorKind survivor_named(std::string_view name) {
  return shipped_names().find<SurvivorKind>(name).value();
}

inline FurnitureKind furniture_named(std::string_view name) {
  return shipped_names().find<FurnitureKind>(name).value();
}

}  // namespace zombs::testing
