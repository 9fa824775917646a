#include "render/hud/panels.hpp"

#include <cmath>

#include <fmt/core.h>

#include "levels/queries.hpp"
#include "render/hud/screens.hpp"
#include "render/item_looks.hpp"

namespace zombs {
namespace {

constexpr float meter_width = 190;

std::string_view title_of(WeaponKind weapon) {
  switch (weapon) {
    case WeaponKind::laser: return "LASER";
    case WeaponKind::hook: return "HOOK";
    default: break;
  }
  return "PIPE";
}

void draw_meter(Canvas& canvas, Point corner, float height, float part, Ink ink) {
  canvas.rectangle(corner - 1.0F, Point(meter_width, height) + 2.0F, {0.5F, 0.5F, 0.48F, 0.3F});
  canvas.rectangle(corner, {meter_width, height}, inks::shade);
  canvas.rectangle(corner, {meter_width * std::clamp(part, 0.0F, 1.0F), height}, ink);
}

void draw_key(Canvas& canvas, Point bow, Item key) {
  const Ink ink{glm::mix(look_of(key).colour, Vec3(1), 0.15F), 1};
  canvas.symbol("◉", bow, 21, ink);
  canvas.rectangle(bow + Point(7, -2), {20, 4}, ink);
  for (const float tooth : {17.0F, 23.0F}) canvas.rectangle(bow + Point(tooth, 2), {4, 6}, ink);
}

std::string prompt_for(const Usable& usable, const Situation& now) {
  for (const PickupStatus& pickup : now.world.pickups) {
    if (pickup.id == usable.id) return fmt::format("Take the {}", look_of(pickup.item).name);
  }
  const DoorStatus& door = now.world.doors[usable.id.number() - 1];
  if (door.open) return "Close the door";
  if (!door.lock) return "Open the door";
  const bool has_key = std::ranges::count(now.status.kit.keys, *door.lock) > 0;
  return has_key ? fmt::format("Unlock with the {}", look_of(*door.lock).name) : "Try the door";
}

}  // namespace

void draw_weapons(Canvas& canvas, const Situation& now) {
  const WeaponKind in_hand = now.status.kit.in_hand;
  const WeaponStatus* weapon = find_weapon(now.world, now.status.id, in_hand);
  const bool is_overheated = weapon != nullptr && weapon->overheated;
  canvas.text(title_of(in_hand), {hud_margin, 40}, {17, inks::bone, Face::bold, Align::left, 0.1F});
  if (is_overheated) {
    canvas.text("OVERHEATED", {hud_margin + meter_width, 40},
                {12, inks::blood, Face::bold, Align::right});
  }
  const float heat = weapon != nullptr ? weapon->heat : 0;
  const Ink glow = glm::mix(inks::hint, inks::blood, is_overheated ? 1 : heat * heat);
  draw_meter(canvas, {hud_margin, 49}, 7, heat, in_hand == WeaponKind::melee ? inks::dim : glow);

  float left = hud_margin;
  for (const Binding& binding : now.bindings) {
    const auto* kind = std::get_if<WeaponKind>(&binding.effect);
    if (kind == nullptr) continue;
    if (*kind != WeaponKind::melee && std::ranges::count(now.status.kit.weapons, *kind) == 0)
      continue;
    left += 16 + canvas.text(fmt::format("{} {}", label_of(binding.control), title_of(*kind)),
                             {left, 76}, {12, *kind == in_hand ? inks::bone : inks::dim});
  }
}

void draw_vitals(Canvas& canvas, const Situation& now, float recent_health) {
  const float right = canvas.size().x - hud_margin;
  const float left = right - meter_width;
  const float health = std::max(now.figure.health, 0.0F);
  const float part = health / now.rules.player.health;
  canvas.text("HEALTH", {left, 40}, {12, inks::dim, Face::plain, Align::left, 0.1F});
  canvas.text(fmt::format("{}", static_cast<int>(std::ceil(health))), {right, 40},
              {19, part < 0.35F ? inks::hint : inks::bone, Face::bold, Align::right});
  draw_meter(canvas, {left, 49}, 10, recent_health / now.rules.player.health, inks::bone);
  canvas.rectangle({left, 49}, {meter_width * std::min(part, 1.0F), 10}, inks::blood);
  const bool is_winded = now.status.stamina < now.rules.player.second_wind;
  draw_meter(canvas, {left, 65}, 4, now.status.stamina,
             is_winded ? inks::hint : Ink(0.45F, 0.68F, 0.66F, 1));
  Point bow{right - 27, 92};
  for (const Item key : now.status.kit.keys) {
    draw_key(canvas, bow, key);
    bow.x -= 46;
  }
}

void draw_objective(Canvas& canvas, const ObjectivePlan& objective, float age_seconds) {
  const float bottom = canvas.size().y - hud_margin;
  const float fresh = 1 - glm::smoothstep(1.5F, 3.0F, age_seconds);
  canvas.text("OBJECTIVE", {hud_margin, bottom - 48},
              {11, inks::dim, Face::plain, Align::left, 0.14F});
  canvas.paragraph(objective.text, {hud_margin, bottom - 25}, 270,
                   {17, glm::mix(inks::bone, inks::hint, fresh)});

  const auto shown = [&](float from, float until) {
    return glm::smoothstep(from, from + 0.6F, age_seconds) *
           (1 - glm::smoothstep(until, until + 1.5F, age_seconds));
  };
  const float left = std::max(canvas.size().x / 2 - 290, hud_margin + 300);
  const float width = std::min(canvas.size().x - left - hud_margin, 720.0F);
  const TextStyle thought{.size = 18,
                          .ink = faded(inks::thought, shown(0.3F, 14)),
                          .face = Face::serif,
                          .is_backed = true};
  const TextStyle hint{.size = 15.5F, .ink = faded(inks::hint, shown(1.2F, 25)), .is_backed = true};
  const float hint_top = bottom + 8 - canvas.height_of(objective.hint, width, hint);
  canvas.paragraph(objective.hint, {left, hint_top}, width, hint);
  canvas.paragraph(objective.thought,
                   {left, hint_top - 3 - canvas.height_of(objective.thought, width, thought)},
                   width, thought);
}

void draw_prompt(Canvas& canvas, const Situation& now) {
  const std::optional<Usable> usable = find_usable(now.level, now.world, now.figure, now.rules);
  // In an arena, pickups are taken by touch.
  if (!usable || (is_arena(now.level.plan().mode) && usable->id.kind() != Kind::door)) return;
  Point corner = canvas.size() / 2.0F + Point(34, 70);
  corner.x += draw_key_cap(canvas, label_of(Action::interact, now.bindings), corner);
  canvas.text(prompt_for(*usable, now), corner + Point(11, 18.5F),
              {.size = 17, .ink = inks::bone, .is_backed = true});
}

}  // namespace zombs
