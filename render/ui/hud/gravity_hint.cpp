// Teaches the gravity bomb, at the moments when it would help, until it has been used.

#include <algorithm>
#include <string>

#include <fmt/core.h>

#include "levels/physics/queries.hpp"
#include "messages/rules/kits.hpp"
#include "render/ui/hud/panels.hpp"

namespace zombs::render::ui {
namespace {

bool faces_a_crowd(const HudContext& context, float metres) {
  constexpr std::ptrdiff_t fewest = 8;
  return std::ranges::count_if(
             levels::zombie_characters(context.world), [&](const Character& each) {
               return each.is_alive() && each.mind == Mind::hunting &&
                      glm::distance(each.position, context.character.position) < metres;
             }) >= fewest;
}

std::string hint_for(const WeaponRules& weapon, const GravityRules& bomb,
                     const HudContext& context) {
  const settings::ControlLabels& labels = context.control_labels;
  const WeaponStatus* used = levels::find_weapon(context.world, context.status.id, weapon.kind);
  if (used != nullptr || !has_ammunition(weapon.kind, context.status.kit, context.rules)) return {};
  if (context.status.kit.in_hand == weapon.kind) {
    return fmt::format("Look at the ceiling above them. Hold {} to see its reach, and let go.",
                       labels.label_of(Action::fire));
  }
  if (!faces_a_crowd(context, bomb.radius)) return {};
  const bool has_key = weapon.number_key > 0 && !labels.is_for_gamepad;
  return fmt::format("{}: {}. It lifts a whole crowd, and drops it.",
                     has_key ? labels.label_of(settings::NumberKey{weapon.number_key})
                             : labels.label_of(settings::Shortcut::previous),
                     context.rules.tier_of(weapon.kind).name);
}

}  // namespace

void draw_gravity_hint(canvas::Canvas& canvas, const HudContext& context) {
  if (context.character.activity == Activity::held) return;
  for (const WeaponKind kind : context.status.kit.weapons) {
    const WeaponRules& weapon = context.rules.of(kind);
    const auto* bomb = weapon.as<GravityRules>();
    const std::string hint = bomb != nullptr ? hint_for(weapon, *bomb, context) : "";
    if (hint.empty()) continue;
    canvas.text(hint, {canvas.size().x / 2, canvas.size().y - 190},
                {.size = 16,
                 .colour = canvas::colours::hint,
                 .align = canvas::Align::centre,
                 .is_backed = true});
    return;
  }
}

}  // namespace zombs::render::ui
