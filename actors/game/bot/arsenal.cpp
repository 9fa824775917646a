#include "actors/game/bot/arsenal.hpp"

#include <algorithm>

#include "messages/rules/kits.hpp"

namespace zombs::game::bot {

Arsenal Arsenal::of(const Kit& kit, const Rules& rules) {
  Arsenal arsenal{.has_hook = zombs::has_hook(kit, rules)};
  for (const WeaponKind kind : kit.weapons) {
    if (!has_ammunition(kind, kit, rules)) continue;
    const WeaponRules& weapon = rules.of(kind);
    const auto consider_as = [&](std::optional<WeaponKind>& job) {
      job = std::max(job.value_or(kind), kind);
    };
    const auto is_on = [&](WeaponButton button) { return weapon_on(button, kit, rules) == kind; };
    if (weapon.is<BoltRules>()) consider_as(arsenal.gun);
    if (weapon.is<BombRules>()) consider_as(arsenal.bomb);
    if (weapon.is<GravityRules>()) consider_as(arsenal.gravity_bomb);
    if (const auto* puff = weapon.as<SprayRules>())
      consider_as(puff->damage > 0 ? arsenal.flame : arsenal.foam);
    if (weapon.is<SwingRules>() && is_on(WeaponButton::melee)) arsenal.club = kind;
    if (weapon.is<LureRules>() && is_on(WeaponButton::lure)) arsenal.lure = kind;
    const auto* dose = weapon.as<EffectRules>();
    if (dose != nullptr && dose->effect == Effect::boost && is_on(WeaponButton::adrenaline))
      arsenal.boost = kind;
  }
  return arsenal;
}

}  // namespace zombs::game::bot
