#include <cmath>

#include <fmt/core.h>

#include "render/ui/hud/icons.hpp"
#include "render/ui/hud/panels.hpp"
#include "render/ui/hud/wording.hpp"

namespace zombs::render::ui {
namespace {

constexpr float meter_width = 190;
constexpr canvas::Point slot_size{48, 30};
constexpr float slot_pitch = slot_size.x + 4;
constexpr canvas::Rgba empty_colour{0.26F, 0.28F, 0.29F, 1};

void draw_meter(canvas::Canvas& canvas, canvas::Point corner, float height, float part,
                canvas::Rgba colour) {
  canvas.rectangle(corner - 1.0F, canvas::Point(meter_width, height) + 2.0F,
                   canvas::colours::plate);
  canvas.rectangle(corner, {meter_width, height}, canvas::faded(canvas::colours::bone, 0.16F));
  canvas.rectangle(corner, {meter_width * std::clamp(part, 0.0F, 1.0F), height}, colour);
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
  draw_weapon_icon(canvas, kind, tier, {hud_margin + 22, corner.y + 22}, 32, canvas::colours::bone);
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
  const canvas::Rgba colour = ammunition_of(kind, context) == 0 ? empty_colour
                              : is_in_hand                      ? canvas::colours::bone
                                                                : canvas::colours::dim;
  canvas.rectangle(corner, slot_size, canvas::colours::plate);
  if (is_in_hand)
    canvas.rectangle(corner + canvas::Point(0, slot_size.y - 2), {slot_size.x, 2},
                     canvas::colours::bone);
  canvas.text(context.control_labels.label_of(kind), corner + canvas::Point(10, 20),
              {14, is_in_hand ? canvas::colours::bone : canvas::colours::dim, canvas::Face::bold,
               canvas::Align::centre});
  draw_weapon_icon(canvas, kind, context.status.kit.tier_of(kind), corner + canvas::Point(32, 14),
                   21, colour);
}

/// Returns how far down the rows reach.
float draw_tiers(canvas::Canvas& canvas, const HudContext& context, float top) {
  std::int32_t tier = 0;
  for (const std::string_view numeral : {"I", "II", "III"}) {
    ++tier;
    canvas::Point corner{hud_margin + 26, top};
    const float first = corner.x;
    for (const settings::Binding& binding : context.control_labels.bindings) {
      const auto* kind = std::get_if<WeaponKind>(&binding.command);
      if (kind == nullptr || std::min(context.status.kit.tier_of(*kind), 3) != tier) continue;
      draw_slot(canvas, context, *kind, corner);
      corner.x += slot_pitch;
    }
    if (corner.x == first) continue;
    canvas.text(numeral, {hud_margin + 10, top + 20},
                {15, canvas::colours::dim, canvas::Face::serif, canvas::Align::centre});
    top += slot_size.y + 4;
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

float supplies_left(const canvas::Canvas& canvas) {
  return canvas.size().x - hud_margin - 2 * slot_pitch - slot_size.x;
}

/// Returns how far down it reaches, which is not at all once the effect has worn off.
float draw_timer(canvas::Canvas& canvas, const HudContext& context, canvas::Point corner,
                 WeaponKind kind, Ticks until, Ticks lasts, canvas::Rgba colour) {
  if (until <= context.world.tick) return 0;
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

void draw_supplies(canvas::Canvas& canvas, const HudContext& context) {
  canvas::Point corner{supplies_left(canvas), 22};
  for (const Item key : {Item::red_key, Item::blue_key, Item::yellow_key}) {
    canvas.rectangle(corner, slot_size, canvas::colours::plate);
    draw_key_icon(canvas, corner + slot_size / 2.0F, 32,
                  context.status.kit.count_of(key) > 0 ? hud_colour_of(key) : empty_colour);
    corner.x += slot_pitch;
  }

  struct Supply {
    WeaponKind kind;
    Action action;
    canvas::Rgba colour;
  };
  corner = {supplies_left(canvas), corner.y + slot_size.y + 4};
  for (const Supply& supply :
       {Supply{WeaponKind::adrenaline, Action::adrenaline, canvas::colours::adrenaline},
        Supply{WeaponKind::xray, Action::xray, canvas::colours::frost},
        Supply{WeaponKind::lure, Action::lure, canvas::colours::bone}}) {
    const std::int32_t count = ammunition_of(supply.kind, context).value_or(0);
    canvas.rectangle(corner, slot_size, canvas::colours::plate);
    draw_weapon_icon(canvas, supply.kind, 1, corner + canvas::Point(count > 0 ? 15 : 24, 15), 21,
                     count > 0 ? supply.colour : empty_colour);
    if (count > 0) {
      canvas.text(std::to_string(count), corner + canvas::Point(37, 21),
                  {count < 10 ? 17.0F : 13.0F, canvas::colours::bone, canvas::Face::bold,
                   canvas::Align::centre});
      const std::string label = context.control_labels.label_of(supply.action);
      canvas.text(label, corner + canvas::Point(slot_size.x / 2, slot_size.y + 15),
                  {label.size() > 4 ? 10.0F : 13.0F, canvas::colours::dim, canvas::Face::bold,
                   canvas::Align::centre});
    }
    corner.x += slot_pitch;
  }
}

void draw_vitals(canvas::Canvas& canvas, const HudContext& context, float recent_health) {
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
  corner.y +=
      draw_timer(canvas, context, corner, WeaponKind::adrenaline, context.status.adrenaline_until,
                 context.rules.adrenaline.lasts_ticks, canvas::colours::adrenaline);
  draw_timer(canvas, context, corner, WeaponKind::xray, context.status.xray_until,
             context.rules.xray.lasts_ticks, canvas::colours::frost);
}

}  // namespace zombs::render::ui
