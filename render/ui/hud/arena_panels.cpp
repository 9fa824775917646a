#include "render/ui/hud/arena_panels.hpp"

#include <cmath>

#include <fmt/core.h>

#include "levels/physics/queries.hpp"
#include "render/ui/hud/own_keys.hpp"
#include "render/ui/hud/scoreboard.hpp"
#include "render/ui/hud/standings.hpp"

namespace zombs {
namespace {

constexpr Point gauge_size{250, 64};

/// What a gauge shows.
struct Reading {
  std::string_view label;
  std::string character;
  float part = 0;
  Ink ink = inks::bone;
  bool is_usual = true;
};

Reading heat_reading(const Situation& now) {
  const WeaponStatus* laser = find_weapon(now.world, now.status.id, WeaponKind::laser);
  if (laser != nullptr && laser->chilled_until > now.world.tick) {
    const auto left = static_cast<float>(laser->chilled_until - now.world.tick);
    return {"COOLANT", fmt::format("{} s", now.seconds_until(laser->chilled_until)),
            left / std::max(now.rules.laser.coolant_ticks, 1), inks::frost, false};
  }
  const float heat = laser != nullptr ? laser->heat : 0;
  std::string percent = fmt::format("{}%", std::lround(100 * heat));
  if (laser != nullptr && laser->overheated) {
    return {"OVERHEATED", std::move(percent), heat, inks::alarm, false};
  }
  const Ink warm = glm::mix(inks::bone, inks::hint, glm::smoothstep(0.1F, 0.45F, heat));
  return {"LASER HEAT", std::move(percent), heat,
          glm::mix(warm, inks::alarm, glm::smoothstep(0.55F, 0.95F, heat))};
}

void draw_gauge(Canvas& canvas, Point corner, const Reading& reading, float trailing_part) {
  const Point bar = corner + Point(14, 44);
  const auto fill = [&](float part, Ink ink) {
    canvas.rectangle(bar, {(gauge_size.x - 28) * std::clamp(part, 0.0F, 1.0F), 9}, ink);
  };
  canvas.rectangle(corner, gauge_size, inks::plate);
  canvas.text(reading.label, corner + Point(14, 33),
              {14, reading.is_usual ? inks::bone : reading.ink,
               reading.is_usual ? Face::plain : Face::bold});
  canvas.text(reading.character, corner + Point(gauge_size.x - 14, 35),
              {30, reading.ink, Face::bold, Align::right});
  fill(1, faded(inks::bone, 0.18F));
  fill(trailing_part, faded(inks::bone, 0.3F));
  fill(reading.part, reading.ink);
}

void draw_score_box(Canvas& canvas, float side, std::string_view who, std::int32_t score, Ink ink,
                    const Situation& now) {
  constexpr Point size{124, 62};
  const Point top{canvas.size().x / 2 + side * (size.x / 2 + 2), 14};
  const Point corner = top - Point(size.x / 2, 0);
  const std::int32_t limit = std::max(now.world.contest.score_limit, 1);
  canvas.rectangle(corner, size, inks::plate);
  canvas.text(who, top + Point(0, 19), {14, ink, Face::bold, Align::centre});
  canvas.text(std::to_string(score), top + Point(0, 50), {30, ink, Face::bold, Align::right});
  canvas.text(fmt::format("/ {}", limit), top + Point(6, 50), {15, inks::bone});
  canvas.rectangle(corner + Point(0, size.y - 4),
                   {size.x * std::min(static_cast<float>(score) / limit, 1.0F), 4}, ink);
}

Ink ink_of_name(CharacterId character, const Situation& now) {
  if (character == now.viewer()) return inks::hint;
  const PlayerStatus* player = find_player(now.world, PlayerId::from(character));
  return ink_of(player != nullptr ? player->team : Team::none);
}

}  // namespace

void draw_gauges(Canvas& canvas, const Situation& now, float recent_health) {
  const Point corner = canvas.size() - gauge_size - hud_margin;
  const float health = std::max(now.character.health, 0.0F);
  const float part = health / now.rules.player.health;
  const bool is_low = part < 0.35F;
  draw_gauge(canvas, {hud_margin, corner.y},
             {"HEALTH", std::to_string(std::lround(std::ceil(health))), part,
              is_low ? inks::alarm : inks::bone, !is_low},
             recent_health / now.rules.player.health);
  draw_gauge(canvas, corner, heat_reading(now), 0);
}

void draw_heat_arc(Canvas& canvas, const Situation& now) {
  constexpr float radius = 46;
  constexpr float half_span = 0.62F;
  const Reading heat = heat_reading(now);
  const float opacity = heat.is_usual ? glm::smoothstep(0.05F, 0.3F, heat.part) : 1;
  const Point middle = canvas.size() / 2.0F;
  canvas.arc(middle, radius, half_span, -half_span, 3, {0.3F, 0.3F, 0.3F, 0.5F * opacity});
  canvas.arc(middle, radius, half_span, half_span * (1 - 2 * heat.part), 3,
             faded(heat.ink, opacity));
  if (heat.is_usual) return;
  canvas.text(heat.label, middle + Point(radius + 18, 5),
              {.size = 13, .ink = heat.ink, .face = Face::bold, .is_backed = true});
}

void draw_lesson(Canvas& canvas, const Situation& now, const ObjectivePlan& objective) {
  const float width = std::min(canvas.size().x - 320, 640.0F);
  const float age_seconds = now.timeline.seconds_since(now.world.objective_since);
  const std::string advice = in_own_keys(objective.hint, now.level.plan().mode, now.legend);
  const std::array<std::pair<std::string_view, TextStyle>, 3> parts{{
      {objective.text, {21, inks::bone, Face::bold, Align::centre}},
      {objective.thought, {18, inks::thought, Face::serif, Align::centre}},
      {advice, {18, inks::hint, Face::plain, Align::centre}},
  }};
  Point size{0, 18};
  for (const auto& [text, style] : parts) {
    size.x = std::max(size.x, std::min(canvas.width_of(text, style), width) + 36);
    size.y += canvas.height_of(text, width, style);
  }
  Point pen{canvas.size().x / 2, 14};
  const float flash = 0.6F * (1 - glm::smoothstep(0.0F, 0.8F, age_seconds));
  canvas.rectangle(pen - Point(size.x / 2, 0), size, glm::mix(inks::plate, inks::hint, flash));
  pen.y += 29;
  for (const auto& [text, style] : parts) {
    canvas.paragraph(text, pen, width, style);
    pen.y += canvas.height_of(text, width, style);
  }
}

void draw_match_score(Canvas& canvas, const Situation& now) {
  const WorldSnapshot& world = now.world;
  std::string standing = place_of(now.status, world);
  if (world.contest.teams) {
    draw_score_box(canvas, -1, "Red", world.contest.team_scores.red, ink_of(Team::red), now);
    draw_score_box(canvas, 1, "Blue", world.contest.team_scores.blue, ink_of(Team::blue), now);
    standing = fmt::format("On the {} team, {}", name_of(now.status.team), standing);
  } else {
    std::vector<const PlayerStatus*> rivals = ranking_of(world, Team::none);
    std::erase(rivals, &now.status);
    draw_score_box(canvas, rivals.empty() ? 0 : -1, "You", now.status.tally.score, inks::hint, now);
    if (rivals.empty()) return;
    draw_score_box(canvas, 1, nickname_of(rivals[0]->id, now.world, now.viewer()),
                   rivals[0]->tally.score, inks::bone, now);
  }
  canvas.rectangle({canvas.size().x / 2 - 126, 78}, {252, 22}, inks::plate);
  canvas.text(standing, {canvas.size().x / 2, 94}, {15, inks::bone, Face::plain, Align::centre});
}

void draw_kill_feed(Canvas& canvas, const Situation& now) {
  constexpr float gap = 9;
  float top = 14;
  for (const Blow& death : now.combat.deaths()) {
    const float opacity = now.freshness(death.tick, 6);
    if (opacity == 0) continue;
    const auto name_style = [&](CharacterId character) {
      return TextStyle{16, faded(ink_of_name(character, now), opacity), Face::bold};
    };
    std::vector<std::pair<std::string, TextStyle>> words;
    if (death.by)
      words.emplace_back(nickname_of(death.by, now.world, now.viewer()), name_style(death.by));
    if (death.by) words.emplace_back(death.head ? "headshot" : "killed", TextStyle{14});
    words.emplace_back(nickname_of(death.victim, now.world, now.viewer()),
                       name_style(death.victim));
    if (!death.by) words.emplace_back("died", TextStyle{14});
    words[1].second.ink = faded(inks::bone, 0.85F * opacity);

    float width = gap;
    for (const auto& [word, style] : words) width += canvas.width_of(word, style) + gap;
    Point pen{canvas.size().x - hud_margin - width, top};
    canvas.rectangle(pen, {width, 26}, faded(inks::plate, opacity));
    for (const auto& [word, style] : words) {
      pen.x += gap + canvas.text(word, pen + Point(gap, 19), style);
    }
    top += 29;
  }
}

void draw_own_kill(Canvas& canvas, const Situation& now) {
  const std::optional<Blow>& kill = now.combat.own_kill();
  if (!kill || kill->victim.kind() != Kind::player) return;
  const Ink ink = faded(kill->head ? inks::hint : inks::bone, now.freshness(kill->tick, 2));
  canvas.text(fmt::format("{}You killed {}", kill->head ? "Headshot! " : "",
                          nickname_of(kill->victim, now.world, now.viewer())),
              canvas.size() / 2.0F + Point(0, 100), {20, ink, Face::bold, Align::centre, 0, true});
}

void draw_own_death(Canvas& canvas, const Situation& now) {
  const std::optional<Blow>& death = now.combat.own_death();
  if (!death) return;
  constexpr Point size{440, 100};
  const Point top = canvas.size() / 2.0F - Point(0, 200);
  const Point corner = top - Point(size.x / 2, 0);
  const Ticks wait = std::max(now.rules.match.respawn_ticks, 1);
  canvas.rectangle(corner, size, inks::plate);
  canvas.text(death->by ? fmt::format("{} {}", nickname_of(death->by, now.world, now.viewer()),
                                      death->head ? "shot you in the head" : "killed you")
                        : "You died",
              top + Point(0, 42), {25, inks::alarm, Face::bold, Align::centre});
  canvas.text(fmt::format("Back in {}", std::max(now.seconds_until(death->tick + wait), 1)),
              top + Point(0, 76), {19, inks::bone, Face::plain, Align::centre});
  const float waited = now.timeline.seconds_since(death->tick) / (wait * tick_seconds);
  canvas.rectangle(corner + Point(0, size.y - 4), {size.x * std::clamp(waited, 0.0F, 1.0F), 4},
                   inks::bone);
}

}  // namespace zombs
