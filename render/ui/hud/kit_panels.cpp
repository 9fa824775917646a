#include "render/ui/hud/kit_panels.hpp"

#include <cmath>

#include <fmt/core.h>

#include "render/ui/hud/icons.hpp"
#include "render/ui/hud/wording.hpp"

namespace zombs {
namespace {

constexpr float meter_width = 190;
constexpr Point slot_size{48, 30};
constexpr float slot_pitch = slot_size.x + 4;
constexpr Ink empty_ink{0.26F, 0.28F, 0.29F, 1};

void draw_meter(Canvas& canvas, Point corner, float height, float part, Ink ink) {
  canvas.rectangle(corner - 1.0F, Point(meter_width, height) + 2.0F, inks::plate);
  canvas.rectangle(corner, {meter_width, height}, faded(inks::bone, 0.16F));
  canvas.rectangle(corner, {meter_width * std::clamp(part, 0.0F, 1.0F), height}, ink);
}

/// None for a weapon that uses nothing up.
std::optional<std::int32_t> ammunition_of(WeaponKind kind, const Situation& now) {
  const Kit& kit = now.status.kit;
  const std::optional<Item> item = now.rules.weapon(kind, kit.tier_of(kind)).ammunition;
  return item ? std::optional(kit.count_of(*item)) : std::nullopt;
}

void draw_weapon_in_hand(Canvas& canvas, const Situation& now) {
  const WeaponKind kind = now.status.kit.in_hand;
  const std::int32_t tier = now.status.kit.tier_of(kind);
  const Point corner{hud_margin + 52, 22};
  canvas.rectangle({hud_margin, corner.y}, Point(44), inks::plate);
  draw_weapon_icon(canvas, kind, tier, {hud_margin + 22, corner.y + 22}, 32, inks::bone);
  canvas.text(now.rules.weapon(kind, tier).name, corner + Point(0, 20),
              {19, inks::bone, Face::bold});

  const WeaponStatus* weapon = find_weapon(now.world, now.status.id, kind);
  const float heat = weapon != nullptr ? weapon->heat : 0;
  // One use fills the meter of a pipe or a bomb, which is no cause for alarm.
  const bool heats = now.rules.weapon(kind, tier).use_weight < 1;
  const bool is_overheated = heats && weapon != nullptr && weapon->overheated;
  const Ink glow = glm::mix(inks::hint, inks::alarm, is_overheated ? 1 : heat * heat);
  draw_meter(canvas, corner + Point(0, 31), 8, heat, heats ? glow : inks::bone);

  Point pen = corner + Point(meter_width + 10, 41);
  if (const auto count = ammunition_of(kind, now)) {
    pen.x += 10 + canvas.text(std::to_string(*count), pen,
                              {22, *count > 0 ? inks::bone : inks::alarm, Face::bold});
  }
  if (is_overheated) canvas.text("OVERHEATED", pen, {14, inks::alarm, Face::bold});
}

void draw_slot(Canvas& canvas, const Situation& now, WeaponKind kind, Point corner) {
  const bool is_in_hand = kind == now.status.kit.in_hand;
  const Ink ink = ammunition_of(kind, now) == 0 ? empty_ink : is_in_hand ? inks::bone : inks::dim;
  canvas.rectangle(corner, slot_size, inks::plate);
  if (is_in_hand)
    canvas.rectangle(corner + Point(0, slot_size.y - 2), {slot_size.x, 2}, inks::bone);
  canvas.text(now.legend.label_of(kind), corner + Point(10, 20),
              {14, is_in_hand ? inks::bone : inks::dim, Face::bold, Align::centre});
  draw_weapon_icon(canvas, kind, now.status.kit.tier_of(kind), corner + Point(32, 14), 21, ink);
}

/// Returns how far down the rows reach.
float draw_tiers(Canvas& canvas, const Situation& now, float top) {
  std::int32_t tier = 0;
  for (const std::string_view numeral : {"I", "II", "III"}) {
    ++tier;
    Point corner{hud_margin + 26, top};
    const float first = corner.x;
    for (const Binding& binding : now.legend.bindings) {
      const auto* kind = std::get_if<WeaponKind>(&binding.effect);
      if (kind == nullptr || std::min(now.status.kit.tier_of(*kind), 3) != tier) continue;
      draw_slot(canvas, now, *kind, corner);
      corner.x += slot_pitch;
    }
    if (corner.x == first) continue;
    canvas.text(numeral, {hud_margin + 10, top + 20}, {15, inks::dim, Face::serif, Align::centre});
    top += slot_size.y + 4;
  }
  return top;
}

void draw_components(Canvas& canvas, const Situation& now, float top) {
  for (const Stack& stack : now.status.kit.stacks) {
    const std::string lack = lack_of(stack.item, now.status.kit, now.rules);
    if (lack.empty()) continue;
    top += 20;
    const float width = canvas.text(capitalised(now.rules.item(stack.item).name), {hud_margin, top},
                                    {14, inks::bone});
    canvas.text("needs " + lack, {hud_margin + width + 7, top}, {14, inks::dim});
  }
}

float supplies_left(const Canvas& canvas) {
  return canvas.size().x - hud_margin - 2 * slot_pitch - slot_size.x;
}

/// Returns how far down it reaches, which is not at all once the effect has worn off.
float draw_timer(Canvas& canvas, const Situation& now, Point corner, WeaponKind kind, Ticks until,
                 Ticks lasts, Ink ink) {
  if (until <= now.world.tick) return 0;
  draw_meter(canvas, corner, 7,
             -now.timeline.seconds_since(until) / (std::max(lasts, 1) * tick_seconds), ink);
  canvas.text(in_capitals(now.rules.weapon(kind).name), corner + Point(0, 22),
              {12, ink, Face::bold, Align::left, 0.08F});
  canvas.text(fmt::format("{} s", now.seconds_until(until)), corner + Point(meter_width, 22),
              {13, ink, Face::bold, Align::right});
  return 30;
}

}  // namespace

void draw_weapons(Canvas& canvas, const Situation& now) {
  draw_weapon_in_hand(canvas, now);
  draw_components(canvas, now, draw_tiers(canvas, now, 74));
}

void draw_supplies(Canvas& canvas, const Situation& now) {
  Point corner{supplies_left(canvas), 22};
  for (const Item key : {Item::red_key, Item::blue_key, Item::yellow_key}) {
    canvas.rectangle(corner, slot_size, inks::plate);
    draw_key_icon(canvas, corner + slot_size / 2.0F, 32,
                  now.status.kit.count_of(key) > 0 ? ink_of(key) : empty_ink);
    corner.x += slot_pitch;
  }

  struct Supply {
    WeaponKind kind;
    Action action;
    Ink ink;
  };
  corner = {supplies_left(canvas), corner.y + slot_size.y + 4};
  for (const Supply& supply : {Supply{WeaponKind::adrenaline, Action::adrenaline, inks::adrenaline},
                               Supply{WeaponKind::xray, Action::xray, inks::frost},
                               Supply{WeaponKind::lure, Action::lure, inks::bone}}) {
    const std::int32_t count = ammunition_of(supply.kind, now).value_or(0);
    canvas.rectangle(corner, slot_size, inks::plate);
    draw_weapon_icon(canvas, supply.kind, 1, corner + Point(count > 0 ? 15 : 24, 15), 21,
                     count > 0 ? supply.ink : empty_ink);
    if (count > 0) {
      canvas.text(std::to_string(count), corner + Point(37, 21),
                  {count < 10 ? 17.0F : 13.0F, inks::bone, Face::bold, Align::centre});
      const std::string label = now.legend.label_of(supply.action);
      canvas.text(label, corner + Point(slot_size.x / 2, slot_size.y + 15),
                  {label.size() > 4 ? 10.0F : 13.0F, inks::dim, Face::bold, Align::centre});
    }
    corner.x += slot_pitch;
  }
}

void draw_vitals(Canvas& canvas, const Situation& now, float recent_health) {
  const float left = supplies_left(canvas) - 20 - meter_width;
  const float health = std::max(now.character.health, 0.0F);
  const float part = health / now.rules.player.health;
  canvas.text("HEALTH", {left, 37}, {13, inks::dim, Face::plain, Align::left, 0.1F});
  canvas.text(std::to_string(std::lround(std::ceil(health))), {left + meter_width, 37},
              {20, part < 0.35F ? inks::alarm : inks::bone, Face::bold, Align::right});
  draw_meter(canvas, {left, 44}, 11, recent_health / now.rules.player.health, inks::bone);
  canvas.rectangle({left, 44}, {meter_width * std::min(part, 1.0F), 11}, inks::blood);
  const bool is_winded = now.status.stamina < now.rules.player.second_wind;
  draw_meter(canvas, {left, 58}, 3, now.status.stamina,
             is_winded ? inks::alarm : Ink(0.45F, 0.68F, 0.66F, 1));

  Point corner{left, 68};
  corner.y += draw_timer(canvas, now, corner, WeaponKind::adrenaline, now.status.adrenaline_until,
                         now.rules.adrenaline.lasts_ticks, inks::adrenaline);
  draw_timer(canvas, now, corner, WeaponKind::xray, now.status.xray_until,
             now.rules.xray.lasts_ticks, inks::frost);
}

}  // namespace zombs
