#pragma once

// The rules for weapons. Each kind picks one behaviour, whose values stand in the kind's table.

#include <algorithm>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "messages/rules/looks.hpp"
#include "messages/rules/sounds.hpp"
#include "messages/values/mode.hpp"
#include "messages/values/values.hpp"

namespace zombs {

/// A blow at whoever is in front, after a wind-up.
struct SwingRules {
  static constexpr std::string_view behaviour_name = "swing";
  float damage = 0;
  float reach = 0;
  float half_angle_degrees = 0;
  float knock_back = 0;
  Ticks wind_up_ticks = 0;
  ZOMBS_FIELDS(damage, reach, half_angle_degrees, knock_back, wind_up_ticks)
};

/// Automatic fire of bolts that fly straight.
struct BoltRules {
  static constexpr std::string_view behaviour_name = "bolt";
  float body_damage = 0;
  float head_damage = 0;
  float bolt_speed = 0;
  float bolt_radius = 0;
  Ticks bolt_life_ticks = 0;
  Ticks interval_ticks = 0;
  Ticks coolant_ticks = 0;
  std::uint32_t bolts_per_shot = 1;
  float spread_degrees = 0;
  std::uint32_t pierce = 0;
  float push = 0;
  ZOMBS_FIELDS(body_damage, head_damage, bolt_speed, bolt_radius, bolt_life_ticks, interval_ticks,
               coolant_ticks, bolts_per_shot, spread_degrees, pierce, push)
  ZOMBS_OPTIONAL(bolts_per_shot, spread_degrees, pierce, push)
};

/// Puffs that hurt, push or slow all who are in a wedge.
struct SprayRules {
  static constexpr std::string_view behaviour_name = "spray";
  float reach = 0;
  float half_angle_degrees = 0;
  Ticks interval_ticks = 0;
  float damage = 0;
  float push = 0;
  Ticks slow_ticks = 0;
  ZOMBS_FIELDS(reach, half_angle_degrees, interval_ticks, damage, push, slow_ticks)
};

/// It is aimed while the trigger is held, thrown on release, and explodes where it lands.
struct BombRules {
  static constexpr std::string_view behaviour_name = "throw";
  float range = 0;
  Ticks swing_ticks = 0;
  float blast_radius = 0;
  float damage = 0;
  float own_damage = 0;
  float push = 0;
  ZOMBS_FIELDS(range, swing_ticks, blast_radius, damage, own_damage, push)
};

/// It is thrown at once, and lies and beeps.
struct LureRules {
  static constexpr std::string_view behaviour_name = "lure";
  float range = 0;
  Ticks lasts_ticks = 0;
  Ticks beep_ticks = 0;
  float ignored_within = 0;
  ZOMBS_FIELDS(range, lasts_ticks, beep_ticks, ignored_within)
};

ZOMBS_ENUM(Effect, boost, xray)

/// A dose that works on its user for a while.
struct EffectRules {
  static constexpr std::string_view behaviour_name = "effect";
  Effect effect{};
  Ticks lasts_ticks = 0;
  float speed_factor = 1;
  float damage_factor = 1;
  ZOMBS_FIELDS(effect, lasts_ticks, speed_factor, damage_factor)
  ZOMBS_OPTIONAL(speed_factor, damage_factor)
};

/// It lets its bearer choose his gravity, with controls of its own.
struct HookRules {
  static constexpr std::string_view behaviour_name = "hook";
  ZOMBS_FIELDS()
};

/// It is aimed and thrown like a bomb, sticks where it lands, and for a while makes that surface
/// the floor of the foes near it.
struct GravityRules {
  static constexpr std::string_view behaviour_name = "gravity";
  float range = 0;
  Ticks swing_ticks = 0;
  float aim_range = 0;
  float speed = 0;
  float radius = 0;
  Ticks spread_ticks = 0;
  Ticks lasts_ticks = 0;
  float pull = 0;
  float drop_speed = 0;
  ZOMBS_FIELDS(range, swing_ticks, aim_range, speed, radius, spread_ticks, lasts_ticks, pull,
               drop_speed)

  /// The part of its radius that it reaches so long after it has stuck.
  float spread_after(float ticks) const {
    return std::clamp(ticks / static_cast<float>(std::max(spread_ticks, 1)), 0.0F, 1.0F);
  }
};

using WeaponBehaviour = std::variant<SwingRules, BoltRules, SprayRules, BombRules, LureRules,
                                     EffectRules, HookRules, GravityRules>;

/// The action that uses a weapon. `fire` uses whichever is in hand, and the others need it only to
/// be carried.
ZOMBS_ENUM(WeaponButton, fire, melee, adrenaline, xray, lure, none)

inline constexpr std::int32_t last_number_key = 8;

/// What a weapon's table has, whatever its behaviour.
struct WeaponTraits {
  WeaponKind kind{};
  std::optional<WeaponKind> like;
  std::string model;
  WeaponButton button = WeaponButton::fire;
  std::optional<float> noise;  ///< Without it, the general rules' value for its behaviour applies.
  std::vector<Mode> carried_in;
  std::int32_t number_key = 0;  ///< The digit that takes it in hand; 0 for none.
  WeaponLook look;
  WeaponSounds sounds;
  ZOMBS_FIELDS(kind, like, model, button, noise, carried_in, number_key, look, sounds)
  ZOMBS_OPTIONAL(like, model, button, noise, carried_in, number_key, look, sounds)
};

struct WeaponRules : WeaponTraits {
  WeaponBehaviour behaviour;

  /// The values of its behaviour if it has that one, and else null.
  template <class Behaviour>
  const Behaviour* as() const {
    return std::get_if<Behaviour>(&behaviour);
  }

  template <class Behaviour>
  bool is() const {
    return std::holds_alternative<Behaviour>(behaviour);
  }

  /// Whether it is aimed while the trigger is held, and thrown on release.
  bool is_thrown_on_release() const { return is<BombRules>() || is<GravityRules>(); }
};

/// One tier of one weapon.
struct TierRules {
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

/// How all that is thrown flies.
struct ThrowRules {
  float speed = 0;
  float arc = 0;
  float radius = 0;
  ZOMBS_FIELDS(speed, arc, radius)
};

}  // namespace zombs
