#pragma once

// Tests name the shipped kinds through these. Rules that are laid over the shipped ones keep their
// indices.

#include <string>
#include <string_view>
#include <vector>

#include "messages/codec/toml.hpp"
#include "messages/rules/rules_reader.hpp"

namespace zombs::testing {

inline const KindNames& shipped_names() {
  static const KindNames names = load_rules(ZOMBS_DATA_DIR "/rules").names;
  return names;
}

/// The shipped rules, with a mod's laid over them.
inline Rules rules_with(const std::string& mod) {
  std::vector<Value> layers = load_rule_layers(ZOMBS_DATA_DIR "/rules");
  layers.push_back(parse_toml(mod, "mod.toml"));
  return read_rules(layers);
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
