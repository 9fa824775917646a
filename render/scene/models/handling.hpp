#pragma once

// What a player holds, and what his arms do with it while his legs do something else.

#include <optional>

#include "messages/rules/rules.hpp"
#include "messages/snapshot/snapshot.hpp"
#include "render/scene/models/clip_set.hpp"

namespace zombs::render::scene {

struct Handling {
  static constexpr float long_ago = 1e6F;

  /// In his right hand. If it is not the pipe, that is in his left.
  WeaponKind in_hand = WeaponKind::melee;
  WeaponKind last_used = WeaponKind::laser;  ///< Of all but the pipe.
  float use_seconds = long_ago;              ///< Since then.
  float swing_seconds = long_ago;
  std::int32_t pipe_tier = 1;
  bool is_winding_up = false;
};

/// What is to be seen in the right hand: the pipe, unless there is something else to hold.
WeaponKind weapon_to_show(const Kit& kit);

struct Gesture {
  const assets::Clip* clip = nullptr;  ///< Null if his arms are free.
  std::optional<float> phase;          ///< None if it goes on at its own pace.
  bool follows_aim = false;
  bool is_empty_handed = false;  ///< What he held is in the air.
};

Gesture gesture_for(const Handling& handling, const ClipSet& clips, const Rules& rules);

}  // namespace zombs::render::scene
