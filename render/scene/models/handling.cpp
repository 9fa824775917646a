#include "render/scene/models/handling.hpp"

namespace zombs::render::scene {
namespace {

/// How far into its clip the pipe lands.
constexpr float melee_lands = 0.35F;
/// How long the arm stays up after a shot.
constexpr float aim_seconds = 1.2F;

}  // namespace

WeaponKind weapon_to_show(const Kit& kit) {
  switch (kit.in_hand) {
    case WeaponKind::bomb: return kit.count_of(Item::bomb) > 0 ? kit.in_hand : WeaponKind::melee;
    case WeaponKind::lure: return kit.count_of(Item::lure) > 0 ? kit.in_hand : WeaponKind::melee;
    case WeaponKind::laser:
    case WeaponKind::flamethrower:
    case WeaponKind::extinguisher: return kit.in_hand;
    default: return WeaponKind::melee;
  }
}

Gesture gesture_for(const Handling& handling, const ClipSet& clips, const Rules& rules) {
  const float swing =
      phase_of_blow(handling.swing_seconds, melee_lands, rules.melee.wind_up_ticks * tick_seconds,
                    1 / rules.tier_of(WeaponKind::melee, handling.pipe_tier).cooldown_weight);
  if (swing < 1)
    return Gesture{handling.in_hand == WeaponKind::melee ? clips.melee : clips.left_melee, swing};

  const WeaponKind used = handling.last_used;
  const float hurl = handling.use_seconds / clips.hurl->seconds();
  if ((used == WeaponKind::bomb || used == WeaponKind::lure) && hurl < 1) {
    return Gesture{.clip = clips.hurl, .phase = hurl, .is_empty_handed = true};
  }
  if (handling.is_winding_up) return Gesture{clips.wind_up};

  if (used != handling.in_hand || handling.use_seconds >= aim_seconds) return {};
  if (used == WeaponKind::laser) return Gesture{.clip = clips.aim, .follows_aim = true};
  const bool is_spray = used == WeaponKind::flamethrower || used == WeaponKind::extinguisher;
  return is_spray ? Gesture{.clip = clips.spray, .follows_aim = true} : Gesture{};
}

}  // namespace zombs::render::scene
