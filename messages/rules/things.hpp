#pragma once

// The rules for items, doors and furniture.

#include <optional>
#include <string>
#include <vector>

#include "messages/rules/looks.hpp"
#include "messages/rules/sounds.hpp"
#include "messages/values/values.hpp"

namespace zombs {

/// What taking an item does. A `supply` is a weapon or its ammunition, and a `memento` is read and
/// not carried.
ZOMBS_ENUM(ItemRole, supply, component, key, medkit, coolant, memento)

struct ItemRules {
  Item item{};
  std::optional<Item> like;
  std::string model;
  std::string name;
  ItemRole role = ItemRole::supply;
  std::int32_t count = 1;
  std::optional<WeaponKind> weapon;
  float strength = 1;
  std::uint32_t per_wave = 0;
  std::uint32_t first_wave = 1;
  ItemLook look;
  ItemSounds sounds;
  ZOMBS_FIELDS(item, like, model, name, role, count, weapon, strength, per_wave, first_wave, look,
               sounds)
  ZOMBS_OPTIONAL(like, model, role, count, weapon, strength, per_wave, first_wave, look, sounds)
};

struct Recipe {
  std::vector<Item> needs;
  WeaponKind weapon{};
  std::int32_t tier = 0;
  std::vector<Item> gives;
  ZOMBS_FIELDS(needs, weapon, tier, gives)
  ZOMBS_OPTIONAL(gives)
};

struct DoorRules {
  float thickness = 0;
  std::uint32_t blows_to_burst = 0;
  float detour_cells = 0;
  ZOMBS_FIELDS(thickness, blows_to_burst, detour_cells)
};

struct FurnitureRules {
  FurnitureKind kind{};
  std::optional<FurnitureKind> like;
  std::string model;
  Vec3 size{};  ///< Length along its front, height, width.
  bool solid = true;
  FurnitureLook look;
  FurnitureSounds sounds;
  ZOMBS_FIELDS(kind, like, model, size, solid, look, sounds)
  ZOMBS_OPTIONAL(like, model, solid, look, sounds)
};

}  // namespace zombs
