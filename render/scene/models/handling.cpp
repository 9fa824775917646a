#include "render/scene/models/handling.hpp"

#include <algorithm>

#include "messages/rules/kits.hpp"

namespace zombs::render::scene {
namespace {

/// How far into its clip a swing lands.
constexpr float melee_lands = 0.35F;
/// How long the arm stays up after a shot.
constexpr float aim_seconds = 1.2F;

bool is_thrown(const WeaponRules& weapon) {
  return weapon.is_thrown_on_release() || weapon.is<LureRules>();
}

}  // namespace

WeaponKind sidearm_of(const Kit& kit, const Rules& rules) {
  const WeaponKind weapon = weapon_on(WeaponButton::melee, kit, rules).value_or(basic_weapon);
  return kit.has(weapon) && rules.of(weapon).is<SwingRules>() ? weapon : basic_weapon;
}

WeaponKind weapon_to_show(const Kit& kit, const Rules& rules) {
  const WeaponRules& weapon = rules.of(kit.in_hand);
  const bool is_gone = is_thrown(weapon) && !has_ammunition(kit.in_hand, kit, rules);
  return weapon.look.held.empty() || is_gone ? sidearm_of(kit, rules) : kit.in_hand;
}

Gesture gesture_for(const Handling& handling, const ClipSet& clips, const Rules& rules) {
  const WeaponKind swung = handling.last_swung;
  const float swing =
      phase_of_blow(handling.swing_seconds, melee_lands,
                    rules.behaviour_of<SwingRules>(swung).wind_up_ticks * tick_seconds,
                    1 / std::max(rules.tier_of(swung, handling.swung_tier).cooldown_weight, 0.1F));
  const bool swings_right = rules.of(handling.in_hand).is<SwingRules>();
  if (swing < 1) return Gesture{swings_right ? clips.melee : clips.left_melee, swing};

  const WeaponRules& used = rules.of(handling.last_used.value_or(handling.in_hand));
  const float hurl = handling.use_seconds / clips.hurl->seconds();
  if (is_thrown(used) && hurl < 1)
    return Gesture{.clip = clips.hurl, .phase = hurl, .is_empty_handed = true};
  if (handling.is_winding_up) return Gesture{clips.wind_up};

  if (used.kind != handling.in_hand || handling.use_seconds >= aim_seconds) return {};
  if (used.is<BoltRules>()) return Gesture{.clip = clips.aim, .follows_aim = true};
  if (used.is<SprayRules>()) return Gesture{.clip = clips.spray, .follows_aim = true};
  return {};
}

}  // namespace zombs::render::scene
