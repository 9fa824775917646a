#pragma once

// The rules for weapons, items, doors and furniture.

#include <optional>
#include <string>
#include <vector>

#include "messages/values/values.hpp"

namespace zombs {

struct MeleeRules {
  float damage = 0;
  float reach = 0;
  float half_angle_degrees = 0;
  float knock_back = 0;
  Ticks wind_up_ticks = 0;
  ZOMBS_FIELDS(damage, reach, half_angle_degrees, knock_back, wind_up_ticks)
};

struct LaserRules {
  float body_damage = 0;
  float head_damage = 0;
  float bolt_speed = 0;
  float bolt_radius = 0;
  Ticks bolt_life_ticks = 0;
  Ticks interval_ticks = 0;

  Ticks coolant_ticks = 0;
  ZOMBS_FIELDS(body_damage, head_damage, bolt_speed, bolt_radius, bolt_life_ticks, interval_ticks,
               coolant_ticks)
};

/// Used by both the flamethrower and the extinguisher.
struct SprayRules {
  float reach = 0;
  float half_angle_degrees = 0;
  Ticks interval_ticks = 0;
  float damage = 0;
  float push = 0;
  Ticks slow_ticks = 0;
  ZOMBS_FIELDS(reach, half_angle_degrees, interval_ticks, damage, push, slow_ticks)
};

struct ThrowRules {
  float speed = 0;
  float arc = 0;
  float radius = 0;
  ZOMBS_FIELDS(speed, arc, radius)
};

struct BombRules {
  float range = 0;
  Ticks swing_ticks = 0;
  float blast_radius = 0;
  float damage = 0;
  float own_damage = 0;
  float push = 0;
  ZOMBS_FIELDS(range, swing_ticks, blast_radius, damage, own_damage, push)
};

struct LureRules {
  float range = 0;
  Ticks lasts_ticks = 0;
  Ticks beep_ticks = 0;
  float ignored_within = 0;
  ZOMBS_FIELDS(range, lasts_ticks, beep_ticks, ignored_within)
};

struct AdrenalineRules {
  Ticks lasts_ticks = 0;
  float speed_factor = 0;
  float damage_factor = 0;
  ZOMBS_FIELDS(lasts_ticks, speed_factor, damage_factor)
};

struct XrayRules {
  Ticks lasts_ticks = 0;
  ZOMBS_FIELDS(lasts_ticks)
};

/// One tier of one weapon.
struct WeaponRules {
  WeaponKind kind{};
  std::int32_t tier = 0;
  std::string name;
  float use_weight = 0;
  float cooldown_weight = 0;
  float power = 1;
  std::optional<Item> ammunition;
  std::uint32_t most_victims = 1;
  ZOMBS_FIELDS(kind, tier, name, use_weight, cooldown_weight, power, ammunition, most_victims)
  ZOMBS_OPTIONAL(power, ammunition, most_victims)
};

struct ItemRules {
  Item item{};
  std::string name;
  std::int32_t count = 1;
  std::optional<WeaponKind> weapon;
  ZOMBS_FIELDS(item, name, count, weapon)
  ZOMBS_OPTIONAL(count, weapon)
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
  std::string kind;  ///< Also the name of its model.
  Vec3 size{};       ///< Length along its front, height, width.
  bool solid = true;
  ZOMBS_FIELDS(kind, size, solid)
  ZOMBS_OPTIONAL(solid)
};

}  // namespace zombs
