#include <cmath>

#include <fmt/core.h>

#include "messages/rules/kits.hpp"
#include "render/input/weapon_choice.hpp"
#include "render/ui/hud/icons.hpp"
#include "render/ui/hud/panels.hpp"
#include "render/ui/hud/wording.hpp"

namespace zombs::render::ui {
namespace {

constexpr float meter_width = 190;
constexpr canvas::Point slot_size{48, 30};
constexpr float slot_pitch = slot_size.x + 4;
constexpr float row_pitch = slot_size.y + 4;
constexpr std::size_t supplies_in_a_row = 3;
constexpr std::size_t weapons_in_a_row = 7;
constexpr canvas::Rgba empty_colour{0.26F, 0.28F, 0.29F, 1};

void draw_meter(canvas::Canvas& canvas, canvas::Point corner, float height, float part,
                canvas::Rgba colour) {
  canvas.rectangle(corner - 1.0F, canvas::Point(meter_width, height) + 2.0F,
                   canvas::colours::plate);
  canvas.rectangle(corner, {meter_width, height}, canvas::faded(canvas::colours::bone, 0.16F));
  canvas.rectangle(corner, {meter_width * std::clamp(part, 0.0F, 1.0F), height}, colour);
}

/// The corner of one of the slots that are laid out in rows from `first`.
canvas::Point slot_at(canvas::Point first, std::size_t index, std::size_t in_a_row) {
  return first +
         canvas::Point(index % in_a_row, index / in_a_row) * canvas::Point(slot_pitch, row_pitch);
}

/// None for a weapon that uses nothing up.
std::optional<std::int32_t> ammunition_of(WeaponKind kind, const HudContext& context) {
  const Kit& kit = context.status.kit;
  const std::optional<Item> item = context.rules.tier_of(kind, kit.tier_of(kind)).ammunition;
  return item ? std::optional(kit.count_of(*item)) : std::nullopt;
}

void draw_weapon_in_hand(canvas::Canvas& canvas, const HudContext& context) {
  const WeaponKind kind = context.status.kit.in_hand;
  const std::int32_t tier = context.status.kit.tier_of(kind);
  const canvas::Point corner{hud_margin + 52, 22};
  canvas.rectangle({hud_margin, corner.y}, canvas::Point(44), canvas::colours::plate);
  const WeaponLook& look = context.rules.of(kind).look;
  draw_weapon_icon(canvas, look.icon, tier, {hud_margin + 22, corner.y + 22}, 32,
                   colour_or(look.icon_colour, canvas::colours::bone));
  canvas.text(context.rules.tier_of(kind, tier).name, corner + canvas::Point(0, 20),
              {19, canvas::colours::bone, canvas::Face::bold});

  const WeaponStatus* weapon = levels::find_weapon(context.world, context.status.id, kind);
  const float heat = weapon != nullptr ? weapon->heat : 0;
  // One use fills the meter of a pipe or a bomb, which is no cause for alarm.
  const bool heats = context.rules.tier_of(kind, tier).use_weight < 1;
  const bool is_overheated = heats && weapon != nullptr && weapon->overheated;
  const canvas::Rgba glow =
      glm::mix(canvas::colours::hint, canvas::colours::alarm, is_overheated ? 1 : heat * heat);
  draw_meter(canvas, corner + canvas::Point(0, 31), 8, heat, heats ? glow : canvas::colours::bone);

  canvas::Point pen = corner + canvas::Point(meter_width + 10, 41);
  if (const auto count = ammunition_of(kind, context)) {
    pen.x += 10 + canvas.text(std::to_string(*count), pen,
                              {22, *count > 0 ? canvas::colours::bone : canvas::colours::alarm,
                               canvas::Face::bold});
  }
  if (is_overheated)
    canvas.text("OVERHEATED", pen, {14, canvas::colours::alarm, canvas::Face::bold});
}

void draw_slot(canvas::Canvas& canvas, const HudContext& context, WeaponKind kind,
               canvas::Point corner) {
  const bool is_in_hand = kind == context.status.kit.in_hand;
  const WeaponRules& weapon = context.rules.of(kind);
  const canvas::Rgba usual = is_in_hand ? canvas::colours::bone : canvas::colours::dim;
  // Its own colour tells apart two weapons with one icon. A supply has it in its other slot.
  const bool is_supply =
      weapon.button != WeaponButton::fire && weapon.button != WeaponButton::melee;
  const canvas::Rgba own = is_supply ? usual : colour_or(weapon.look.icon_colour, usual);
  const canvas::Rgba colour = ammunition_of(kind, context) == 0 ? empty_colour : own;
  canvas.rectangle(corner, slot_size, canvas::colours::plate);
  if (is_in_hand)
    canvas.rectangle(corner + canvas::Point(0, slot_size.y - 2), {slot_size.x, 2},
                     canvas::colours::bone);
  canvas.text(context.control_labels.label_of(settings::NumberKey{weapon.number_key}),
              corner + canvas::Point(10, 20),
              {14, usual, canvas::Face::bold, canvas::Align::centre});
  draw_weapon_icon(canvas, weapon.look.icon, context.status.kit.tier_of(kind),
                   corner + canvas::Point(32, 14), 21, colour);
}

/// Returns how far down the rows reach.
float draw_tiers(canvas::Canvas& canvas, const HudContext& context, float top) {
  std::int32_t tier = 0;
  for (const std::string_view numeral : {"I", "II", "III"}) {
    ++tier;
    std::vector<WeaponKind> row = input::weapons_on_wheel(context.status.kit, context.rules);
    std::erase_if(row, [&](WeaponKind kind) {
      return std::min(context.status.kit.tier_of(kind), 3) != tier;
    });
    if (row.empty()) continue;
    canvas.text(numeral, {hud_margin + 10, top + 20},
                {15, canvas::colours::dim, canvas::Face::serif, canvas::Align::centre});
    for (std::size_t index = 0; index < row.size(); ++index)
      draw_slot(canvas, context, row[index],
                slot_at({hud_margin + 26, top}, index, weapons_in_a_row));
    top = slot_at({0, top}, row.size() - 1, weapons_in_a_row).y + row_pitch;
  }
  return top;
}

void draw_components(canvas::Canvas& canvas, const HudContext& context, float top) {
  for (const Stack& stack : context.status.kit.stacks) {
    const std::string lack = lack_of(stack.item, context.status.kit, context.rules);
    if (lack.empty()) continue;
    top += 20;
    const float width = canvas.text(capitalised(context.rules.of(stack.item).name),
                                    {hud_margin, top}, {14, canvas::colours::bone});
    canvas.text("needs " + lack, {hud_margin + width + 7, top}, {14, canvas::colours::dim});
  }
}

/// The last of `doses` with this effect or, as after a seek, the first weapon of the rules with it.
const WeaponRules* source_of(Effect effect, std::span<const WeaponKind> doses, const Rules& rules) {
  const auto has_it = [&](const WeaponRules& weapon) {
    return weapon.is<EffectRules>() && weapon.as<EffectRules>()->effect == effect;
  };
  const auto last = std::find_if(doses.rbegin(), doses.rend(),
                                 [&](WeaponKind dose) { return has_it(rules.of(dose)); });
  if (last != doses.rend()) return &rules.of(*last);
  const auto first = std::ranges::find_if(rules.weapon_kinds, has_it);
  return first != rules.weapon_kinds.end() ? &*first : nullptr;
}

/// A weapon that `action` uses without taking it in hand.
void draw_supply(canvas::Canvas& canvas, const HudContext& context, WeaponKind kind, Action action,
                 canvas::Point corner) {
  const WeaponLook& look = context.rules.of(kind).look;
  const std::optional<std::int32_t> count = ammunition_of(kind, context);
  const bool is_ready = count ? *count > 0 : context.status.kit.has(kind);
  canvas.rectangle(corner, slot_size, canvas::colours::plate);
  draw_weapon_icon(canvas, look.icon, 1, corner + canvas::Point(count > 0 ? 15 : 24, 15), 21,
                   is_ready ? colour_or(look.icon_colour, canvas::colours::bone) : empty_colour);
  if (!is_ready) return;
  if (count) {
    canvas.text(std::to_string(*count), corner + canvas::Point(37, 21),
                {*count < 10 ? 17.0F : 13.0F, canvas::colours::bone, canvas::Face::bold,
                 canvas::Align::centre});
  }
  const std::string label = context.control_labels.label_of(action);
  canvas.text(label, corner + canvas::Point(slot_size.x / 2, slot_size.y + 15),
              {label.size() > 4 ? 10.0F : 13.0F, canvas::colours::dim, canvas::Face::bold,
               canvas::Align::centre});
}

float supplies_left(const canvas::Canvas& canvas) {
  return canvas.size().x - hud_margin - 2 * slot_pitch - slot_size.x;
}

/// Returns how far down it reaches, which is not at all once the effect has worn off.
float draw_timer(canvas::Canvas& canvas, const HudContext& context, canvas::Point corner,
                 const WeaponRules* dose, Ticks until) {
  if (until <= context.world.tick || dose == nullptr) return 0;
  const WeaponKind kind = dose->kind;
  const Ticks lasts = dose->as<EffectRules>()->lasts_ticks;
  const canvas::Rgba colour = colour_or(dose->look.icon_colour, canvas::colours::bone);
  draw_meter(canvas, corner, 7,
             -context.timeline.seconds_since(until) / (std::max(lasts, 1) * tick_seconds), colour);
  canvas.text(in_capitals(context.rules.tier_of(kind).name), corner + canvas::Point(0, 22),
              {12, colour, canvas::Face::bold, canvas::Align::left, 0.08F});
  canvas.text(fmt::format("{} s", context.seconds_until(until)),
              corner + canvas::Point(meter_width, 22),
              {13, colour, canvas::Face::bold, canvas::Align::right});
  return 30;
}

}  // namespace

void draw_weapons(canvas::Canvas& canvas, const HudContext& context) {
  draw_weapon_in_hand(canvas, context);
  draw_components(canvas, context, draw_tiers(canvas, context, 74));
}

std::vector<Item> keys_to_show(const HudContext& context) {
  std::vector<Item> keys;
  for (const ItemRules& item : context.rules.items) {
    if (item.role != ItemRole::key) continue;
    if (keys.size() < supplies_in_a_row || context.status.kit.count_of(item.item) > 0 ||
        std::ranges::count(context.level.plan().doors, item.item, &levels::DoorPlan::lock) > 0)
      keys.push_back(item.item);
  }
  return keys;
}

void draw_supplies(canvas::Canvas& canvas, const HudContext& context) {
  const canvas::Point first{supplies_left(canvas), 22};
  canvas::Point corner = first;
  std::size_t index = 0;
  for (const Item key : keys_to_show(context)) {
    corner = slot_at(first, index++, supplies_in_a_row);
    canvas.rectangle(corner, slot_size, canvas::colours::plate);
    draw_key_icon(canvas, corner + slot_size / 2.0F, 32,
                  context.status.kit.count_of(key) > 0 ? hud_colour_of(context.rules.of(key).look)
                                                       : empty_colour);
  }

  corner = {first.x, corner.y + row_pitch};
  for (const auto& [button, action] :
       {std::pair(WeaponButton::adrenaline, Action::adrenaline),
        std::pair(WeaponButton::xray, Action::xray), std::pair(WeaponButton::lure, Action::lure)}) {
    const std::optional<WeaponKind> kind = weapon_on(button, context.status.kit, context.rules);
    if (kind) draw_supply(canvas, context, *kind, action, corner);
    corner.x += slot_pitch;
  }
}

void draw_vitals(canvas::Canvas& canvas, const HudContext& context, float recent_health,
                 std::span<const WeaponKind> doses) {
  const float left = supplies_left(canvas) - 20 - meter_width;
  const float health = std::max(context.character.health, 0.0F);
  const float part = health / context.rules.player.health;
  canvas.text("HEALTH", {left, 37},
              {13, canvas::colours::dim, canvas::Face::plain, canvas::Align::left, 0.1F});
  canvas.text(std::to_string(std::lround(std::ceil(health))), {left + meter_width, 37},
              {20, part < 0.35F ? canvas::colours::alarm : canvas::colours::bone,
               canvas::Face::bold, canvas::Align::right});
  draw_meter(canvas, {left, 44}, 11, recent_health / context.rules.player.health,
             canvas::colours::bone);
  canvas.rectangle({left, 44}, {meter_width * std::min(part, 1.0F), 11}, canvas::colours::blood);
  const bool is_winded = context.status.stamina < context.rules.player.second_wind;
  draw_meter(canvas, {left, 58}, 3, context.status.stamina,
             is_winded ? canvas::colours::alarm : canvas::Rgba(0.45F, 0.68F, 0.66F, 1));

  canvas::Point corner{left, 68};
  corner.y += draw_timer(canvas, context, corner, source_of(Effect::boost, doses, context.rules),
                         context.status.adrenaline_until);
  draw_timer(canvas, context, corner, source_of(Effect::xray, doses, context.rules),
             context.status.xray_until);
}

}  // namespace zombs::render::ui
