#pragma once

// What a player holds, and what his arms do with it while his legs do something else.

#include <optional>

#include "messages/rules/rules.hpp"
#include "messages/snapshot/snapshot.hpp"
#include "render/scene/models/clip_set.hpp"

namespace zombs::render::scene {

struct Handling {
  static constexpr float long_ago = 1e6F;

  /// In his right hand. If it does not swing, his sidearm is in his left.
  WeaponKind in_hand = basic_weapon;
  std::optional<WeaponKind> last_used;  ///< Of all that do not swing. None if it is not known.
  float use_seconds = long_ago;         ///< Since then.
  WeaponKind last_swung = basic_weapon;
  float swing_seconds = long_ago;
  std::int32_t swung_tier = 1;
  bool is_winding_up = false;
};

/// The weapon that the melee button swings.
WeaponKind sidearm_of(const Kit& kit, const Rules& rules);
/// What is to be seen in the right hand: the sidearm, unless there is another to hold.
WeaponKind weapon_to_show(const Kit& kit, const Rules& rules);

struct Gesture {
  const assets::Clip* clip = nullptr;  ///< Null if his arms are free.
  std::optional<float> phase;          ///< None if it goes on at its own pace.
  bool follows_aim = false;
  bool is_empty_handed = false;  ///< What he held is in the air.
};

Gesture gesture_for(const Handling& handling, const ClipSet& clips, const Rules& rules);

}  // namespace zombs::render::scene
