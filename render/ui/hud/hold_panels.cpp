#include <algorithm>
#include <optional>
#include <string>

#include "messages/rules/kits.hpp"
#include "render/ui/hud/panels.hpp"
#include "render/ui/hud/screens.hpp"

namespace zombs::render::ui {
namespace {

/// An arena has no control for the pipe, and a player may have unbound any of these.
std::string key_to_struggle(const settings::ControlLabels& control_labels) {
  for (const Action action : {Action::melee, Action::fire, Action::shove, Action::jump}) {
    if (std::string label = control_labels.label_of(action); !label.empty()) return label;
  }
  return {};
}

/// The name of what he could inject to get free at once. Empty if he has nothing.
std::string dose_to_break_free(const HudContext& context) {
  const Rules& rules = context.rules;
  const Kit& kit = context.status.kit;
  const std::optional<WeaponKind> kind = weapon_on(WeaponButton::adrenaline, kit, rules);
  const EffectRules* dose = kind ? rules.of(*kind).as<EffectRules>() : nullptr;
  if (dose == nullptr || dose->effect != Effect::boost || !has_ammunition(*kind, kit, rules) ||
      context.status.adrenaline_until > context.world.tick) {
    return {};
  }
  return rules.tier_of(*kind).name;
}

void draw_centred_hint(canvas::Canvas& canvas, const KeyHint& hint, canvas::Point top,
                       const canvas::TextStyle& style) {
  constexpr float gap = 10;
  const float width = key_cap_width(canvas, hint.key) + gap + canvas.width_of(hint.meaning, style);
  const canvas::Point corner = top - canvas::Point(width / 2, 0);
  const float indent = draw_key_cap(canvas, hint.key, corner) + gap;
  canvas.text(hint.meaning, corner + canvas::Point(indent, 19), style);
}

}  // namespace

void draw_struggle(canvas::Canvas& canvas, const HudContext& context) {
  const std::string dose = dose_to_break_free(context);
  const std::string dose_key = context.control_labels.label_of(Action::adrenaline);
  const bool offers_dose = !dose.empty() && !dose_key.empty();
  const canvas::Point size{420, offers_dose ? 110 : 76};
  const canvas::Point top = canvas.size() / 2.0F + canvas::Point(0, 96);
  canvas.rectangle(top - canvas::Point(size.x / 2, 0), size, canvas::colours::plate);
  draw_centred_hint(canvas, {key_to_struggle(context.control_labels), "Tap or hold to break free"},
                    top + canvas::Point(0, 12), {18, canvas::colours::hint, canvas::Face::bold});

  const canvas::Point bar{size.x - 32, 14};
  const canvas::Point corner = top + canvas::Point(-bar.x / 2, 50);
  const float progress = std::clamp(context.status.struggle, 0.0F, 1.0F);
  canvas.rectangle(corner, bar, canvas::faded(canvas::colours::blood, 0.55F));
  canvas.rectangle(corner, {bar.x * progress, bar.y}, canvas::colours::bone);
  if (offers_dose) {
    draw_centred_hint(canvas, {dose_key, dose + " frees you at once"}, top + canvas::Point(0, 74),
                      {16, canvas::colours::adrenaline});
  }
}

}  // namespace zombs::render::ui
