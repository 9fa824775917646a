#include "render/hud/panels.hpp"

#include <cmath>

#include <fmt/core.h>

#include "levels/queries.hpp"
#include "render/item_looks.hpp"

namespace zombs {
namespace {

constexpr float margin = 28;
constexpr float meter_width = 190;

std::string_view title_of(WeaponKind weapon) {
  switch (weapon) {
    case WeaponKind::laser: return "LASER";
    case WeaponKind::hook: return "HOOK";
    case WeaponKind::melee: break;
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
  const bool has_key = std::ranges::count(now.status.keys, *door.lock) > 0;
  return has_key ? fmt::format("Unlock with the {}", look_of(*door.lock).name) : "Try the door";
}

}  // namespace

std::optional<Point> point_of(Vec3 place, const Lens& lens, const Canvas& canvas) {
  const glm::vec4 clip = lens.projection() * glm::vec4(place, 1);
  if (clip.w < lens.near_metres) return std::nullopt;
  return (Point(clip.x, -clip.y) / clip.w + 1.0F) / 2.0F * canvas.size();
}

void draw_weapons(Canvas& canvas, const Situation& now) {
  const WeaponKind in_hand = now.status.in_hand;
  const WeaponStatus* weapon = find_weapon(now.world, now.status.id, in_hand);
  const bool is_overheated = weapon != nullptr && weapon->overheated;
  canvas.text(title_of(in_hand), {margin, 40}, {17, inks::bone, Face::bold, Align::left, 0.1F});
  if (is_overheated) {
    canvas.text("OVERHEATED", {margin + meter_width, 40},
                {12, inks::blood, Face::bold, Align::right});
  }
  float heat = weapon != nullptr ? weapon->heat : 0;
  if (in_hand == WeaponKind::melee && now.status.swung_at > 0) {
    heat = 1 - static_cast<float>(now.world.tick - now.status.swung_at) /
                   std::max(now.rules.melee.cooldown_ticks, 1);
  }
  const Ink glow = glm::mix(inks::hint, inks::blood, is_overheated ? 1 : heat * heat);
  draw_meter(canvas, {margin, 49}, 7, heat, in_hand == WeaponKind::melee ? inks::dim : glow);

  float left = margin;
  for (const Binding& binding : now.bindings) {
    const auto* kind = std::get_if<WeaponKind>(&binding.effect);
    if (kind == nullptr) continue;
    if (*kind != WeaponKind::melee && std::ranges::count(now.status.weapons, *kind) == 0) continue;
    left += 16 + canvas.text(fmt::format("{} {}", label_of(binding.control), title_of(*kind)),
                             {left, 76}, {12, *kind == in_hand ? inks::bone : inks::dim});
  }
}

void draw_vitals(Canvas& canvas, const Situation& now, float recent_health) {
  const float right = canvas.size().x - margin;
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
  for (const Item key : now.status.keys) {
    draw_key(canvas, bow, key);
    bow.x -= 46;
  }
}

void draw_objective(Canvas& canvas, const ObjectivePlan& objective, float age_seconds) {
  const float bottom = canvas.size().y - margin;
  const float fresh = 1 - glm::smoothstep(1.5F, 3.0F, age_seconds);
  canvas.text("OBJECTIVE", {margin, bottom - 48}, {11, inks::dim, Face::plain, Align::left, 0.14F});
  canvas.paragraph(objective.text, {margin, bottom - 25}, 270,
                   {17, glm::mix(inks::bone, inks::hint, fresh)});

  const auto shown = [&](float from, float until) {
    return glm::smoothstep(from, from + 0.6F, age_seconds) *
           (1 - glm::smoothstep(until, until + 1.5F, age_seconds));
  };
  const float left = std::max(canvas.size().x / 2 - 290, margin + 300);
  const float width = std::min(canvas.size().x - left - margin, 720.0F);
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

void draw_marker(Canvas& canvas, const Situation& now, const ObjectivePlan& objective) {
  const Vec3 place = objective.position + direction_of(level_up) * 1.15F;
  const float metres = glm::length(objective.position - now.gaze.feet);
  const Ink ink = faded(inks::hint, 0.8F * glm::smoothstep(1.2F, 2.4F, metres));
  const Point middle = canvas.size() / 2.0F;
  const Point reach = middle - Point(70, 125);

  const std::optional<Point> seen = point_of(place, now.lens, canvas);
  const bool is_in_view = seen && glm::length((*seen - middle) / reach) < 1;
  Point spot = seen.value_or(middle);
  if (is_in_view) {
    canvas.symbol("◈", spot, 17, ink);
  } else {
    // What is behind shows low on the side that is the shorter turn.
    const Vec3 towards = place - now.lens.position;
    const Point behind{glm::dot(towards, now.lens.right()),
                       0.01F - glm::dot(towards, now.lens.ahead)};
    const Point way = glm::normalize((seen ? *seen - middle : behind) / reach);
    spot = middle + way * reach;
    canvas.symbol("➤", spot, 21, ink, std::atan2(way.y, way.x));
  }
  canvas.text(fmt::format("{} m", std::lround(metres)), spot + Point(0, 24),
              {12, ink, Face::plain, Align::centre});
}

void draw_crosshair(Canvas& canvas, Point centre, float hit) {
  canvas.symbol("●", centre, 5.5F, faded(inks::bone, 0.85F));
  for (const Point way : {Point(1, 0), Point(-1, 0), Point(0, 1), Point(0, -1)}) {
    canvas.line(centre + way * 6.0F, centre + way * 13.0F, 3.6F, inks::shade);
    canvas.line(centre + way * 7.0F, centre + way * 12.0F, 1.6F, faded(inks::bone, 0.8F));
    const Point slant{way.x - way.y, way.x + way.y};
    canvas.line(centre + slant * 6.0F, centre + slant * 12.0F, 2.2F, faded(inks::blood, hit));
  }
}

void draw_prompt(Canvas& canvas, const Situation& now) {
  const std::optional<Usable> usable = find_usable(now.level, now.world, now.figure, now.rules);
  if (!usable) return;
  Point corner = canvas.size() / 2.0F + Point(34, 70);
  corner.x += draw_key_cap(canvas, label_of(Action::interact, now.bindings), corner);
  canvas.text(prompt_for(*usable, now), corner + Point(11, 18.5F),
              {.size = 17, .ink = inks::bone, .is_backed = true});
}

float draw_key_cap(Canvas& canvas, std::string_view label, Point corner) {
  const TextStyle style{14, inks::bone, Face::bold, Align::centre};
  const Point size{std::max(canvas.width_of(label, style) + 16, 26.0F), 26};
  canvas.rectangle(corner, size, faded(inks::dim, 0.8F));
  canvas.rectangle(corner + 1.0F, size - Point(2, 3), {0.06F, 0.07F, 0.07F, 1});
  canvas.text(label, corner + Point(size.x / 2, 18), style);
  return size.x;
}

}  // namespace zombs
