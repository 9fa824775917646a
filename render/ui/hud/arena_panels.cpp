#include <cmath>

#include <fmt/core.h>

#include "levels/physics/queries.hpp"
#include "render/ui/hud/own_keys.hpp"
#include "render/ui/hud/panels.hpp"
#include "render/ui/hud/scoreboard.hpp"
#include "render/ui/hud/wording.hpp"

namespace zombs::render::ui {
namespace {

constexpr canvas::Point gauge_size{250, 64};

/// What a gauge shows.
struct Reading {
  std::string label;
  std::string value;
  float part = 0;
  canvas::Rgba colour = canvas::colours::bone;
  bool is_usual = true;
};

/// The one in hand or, until there is something better than the basic weapon, the first gun.
const WeaponRules& gauged_weapon(const HudContext& context) {
  const WeaponKind in_hand = context.status.kit.in_hand;
  for (const WeaponRules& weapon : context.rules.weapon_kinds) {
    if (in_hand == basic_weapon && weapon.is<BoltRules>()) return weapon;
  }
  return context.rules.of(in_hand);
}

std::string heat_label(std::string_view weapon) {
  constexpr std::size_t most_letters = 8;  // That leave room for the reading.
  const bool fits = weapon.size() <= most_letters && weapon.find('_') == std::string_view::npos;
  return fits ? in_capitals(std::string(weapon)) + " HEAT" : "HEAT";
}

Reading heat_reading(const HudContext& context) {
  const WeaponRules& row = gauged_weapon(context);
  const auto* gun = row.as<BoltRules>();
  const WeaponStatus* weapon = levels::find_weapon(context.world, context.status.id, row.kind);
  if (gun != nullptr && weapon != nullptr && weapon->chilled_until > context.world.tick) {
    const auto left = static_cast<float>(weapon->chilled_until - context.world.tick);
    return {"COOLANT", fmt::format("{} s", context.seconds_until(weapon->chilled_until)),
            left / std::max(gun->coolant_ticks, 1), canvas::colours::frost, false};
  }
  const float heat = weapon != nullptr ? weapon->heat : 0;
  std::string percent = fmt::format("{}%", std::lround(100 * heat));
  if (weapon != nullptr && weapon->overheated) {
    return {"OVERHEATED", std::move(percent), heat, canvas::colours::alarm, false};
  }
  const canvas::Rgba warm =
      glm::mix(canvas::colours::bone, canvas::colours::hint, glm::smoothstep(0.1F, 0.45F, heat));
  return {heat_label(context.rules.names.of(row.kind)), std::move(percent), heat,
          glm::mix(warm, canvas::colours::alarm, glm::smoothstep(0.55F, 0.95F, heat))};
}

void draw_gauge(canvas::Canvas& canvas, canvas::Point corner, const Reading& reading,
                float trailing_part) {
  const canvas::Point bar = corner + canvas::Point(14, 44);
  const auto fill = [&](float part, canvas::Rgba colour) {
    canvas.rectangle(bar, {(gauge_size.x - 28) * std::clamp(part, 0.0F, 1.0F), 9}, colour);
  };
  canvas.rectangle(corner, gauge_size, canvas::colours::plate);
  canvas.text(reading.label, corner + canvas::Point(14, 33),
              {14, reading.is_usual ? canvas::colours::bone : reading.colour,
               reading.is_usual ? canvas::Face::plain : canvas::Face::bold});
  canvas.text(reading.value, corner + canvas::Point(gauge_size.x - 14, 35),
              {30, reading.colour, canvas::Face::bold, canvas::Align::right});
  fill(1, canvas::faded(canvas::colours::bone, 0.18F));
  fill(trailing_part, canvas::faded(canvas::colours::bone, 0.3F));
  fill(reading.part, reading.colour);
}

void draw_score_box(canvas::Canvas& canvas, float side, std::string_view who, std::int32_t score,
                    canvas::Rgba colour, const HudContext& context) {
  constexpr canvas::Point size{124, 62};
  const canvas::Point top{canvas.size().x / 2 + side * (size.x / 2 + 2), 14};
  const canvas::Point corner = top - canvas::Point(size.x / 2, 0);
  const std::int32_t limit = std::max(context.world.contest.score_limit, 1);
  canvas.rectangle(corner, size, canvas::colours::plate);
  canvas.text(who, top + canvas::Point(0, 19),
              {14, colour, canvas::Face::bold, canvas::Align::centre});
  canvas.text(std::to_string(score), top + canvas::Point(0, 50),
              {30, colour, canvas::Face::bold, canvas::Align::right});
  canvas.text(fmt::format("/ {}", limit), top + canvas::Point(6, 50), {15, canvas::colours::bone});
  canvas.rectangle(corner + canvas::Point(0, size.y - 4),
                   {size.x * std::min(static_cast<float>(score) / limit, 1.0F), 4}, colour);
}

canvas::Rgba colour_of_name(CharacterId character, const HudContext& context) {
  if (character == context.viewer()) return canvas::colours::hint;
  const PlayerStatus* player = levels::find_player(context.world, PlayerId::from(character));
  return hud_colour_of(player != nullptr ? player->team : Team::none);
}

}  // namespace

void draw_gauges(canvas::Canvas& canvas, const HudContext& context, float recent_health) {
  const canvas::Point corner = canvas.size() - gauge_size - hud_margin;
  const float health = std::max(context.character.health, 0.0F);
  const float part = health / context.rules.player.health;
  const bool is_low = part < 0.35F;
  draw_gauge(canvas, {hud_margin, corner.y},
             {"HEALTH", std::to_string(std::lround(std::ceil(health))), part,
              is_low ? canvas::colours::alarm : canvas::colours::bone, !is_low},
             recent_health / context.rules.player.health);
  draw_gauge(canvas, corner, heat_reading(context), 0);
}

void draw_heat_arc(canvas::Canvas& canvas, const HudContext& context) {
  constexpr float radius = 46;
  constexpr float half_span = 0.62F;
  const Reading heat = heat_reading(context);
  const float opacity = heat.is_usual ? glm::smoothstep(0.05F, 0.3F, heat.part) : 1;
  const canvas::Point middle = canvas.size() / 2.0F;
  canvas.arc(middle, radius, half_span, -half_span, 3, {0.3F, 0.3F, 0.3F, 0.5F * opacity});
  canvas.arc(middle, radius, half_span, half_span * (1 - 2 * heat.part), 3,
             canvas::faded(heat.colour, opacity));
  if (heat.is_usual) return;
  canvas.text(heat.label, middle + canvas::Point(radius + 18, 5),
              {.size = 13, .colour = heat.colour, .face = canvas::Face::bold, .is_backed = true});
}

void draw_lesson(canvas::Canvas& canvas, const HudContext& context,
                 const levels::ObjectivePlan& objective) {
  const float width = std::min(canvas.size().x - 320, 640.0F);
  const float age_seconds = context.timeline.seconds_since(context.world.objective_since);
  const std::string advice =
      in_own_keys(objective.hint, context.level.plan().mode, context.control_labels);
  const std::array<std::pair<std::string_view, canvas::TextStyle>, 3> parts{{
      {objective.text, {21, canvas::colours::bone, canvas::Face::bold, canvas::Align::centre}},
      {objective.thought,
       {18, canvas::colours::thought, canvas::Face::serif, canvas::Align::centre}},
      {advice, {18, canvas::colours::hint, canvas::Face::plain, canvas::Align::centre}},
  }};
  canvas::Point size{0, 18};
  for (const auto& [text, style] : parts) {
    size.x = std::max(size.x, std::min(canvas.width_of(text, style), width) + 36);
    size.y += canvas.height_of(text, width, style);
  }
  canvas::Point pen{canvas.size().x / 2, 14};
  const float flash = 0.6F * (1 - glm::smoothstep(0.0F, 0.8F, age_seconds));
  canvas.rectangle(pen - canvas::Point(size.x / 2, 0), size,
                   glm::mix(canvas::colours::plate, canvas::colours::hint, flash));
  pen.y += 29;
  for (const auto& [text, style] : parts) {
    canvas.paragraph(text, pen, width, style);
    pen.y += canvas.height_of(text, width, style);
  }
}

void draw_match_score(canvas::Canvas& canvas, const HudContext& context) {
  const WorldSnapshot& world = context.world;
  std::string standing = place_of(context.status, world);
  if (world.contest.teams) {
    draw_score_box(canvas, -1, "Red", world.contest.team_scores.red, hud_colour_of(Team::red),
                   context);
    draw_score_box(canvas, 1, "Blue", world.contest.team_scores.blue, hud_colour_of(Team::blue),
                   context);
    standing = fmt::format("On the {} team, {}", name_of(context.status.team), standing);
  } else {
    std::vector<const PlayerStatus*> rivals = ranking_of(world, Team::none);
    std::erase(rivals, &context.status);
    draw_score_box(canvas, rivals.empty() ? 0 : -1, "You", context.status.tally.score,
                   canvas::colours::hint, context);
    if (rivals.empty()) return;
    draw_score_box(canvas, 1, nickname_of(rivals[0]->id, context.world, context.viewer()),
                   rivals[0]->tally.score, canvas::colours::bone, context);
  }
  canvas.rectangle({canvas.size().x / 2 - 126, 78}, {252, 22}, canvas::colours::plate);
  canvas.text(standing, {canvas.size().x / 2, 94},
              {15, canvas::colours::bone, canvas::Face::plain, canvas::Align::centre});
}

void draw_kill_feed(canvas::Canvas& canvas, const HudContext& context) {
  constexpr float gap = 9;
  float top = 14;
  for (const Blow& death : context.combat.deaths()) {
    const float opacity = context.freshness(death.tick, 6);
    if (opacity == 0) continue;
    const auto name_style = [&](CharacterId character) {
      return canvas::TextStyle{16, canvas::faded(colour_of_name(character, context), opacity),
                               canvas::Face::bold};
    };
    std::vector<std::pair<std::string, canvas::TextStyle>> words;
    if (death.by)
      words.emplace_back(nickname_of(death.by, context.world, context.viewer()),
                         name_style(death.by));
    if (death.by) words.emplace_back(death.head ? "headshot" : "killed", canvas::TextStyle{14});
    words.emplace_back(nickname_of(death.victim, context.world, context.viewer()),
                       name_style(death.victim));
    if (!death.by) words.emplace_back("died", canvas::TextStyle{14});
    words[1].second.colour = canvas::faded(canvas::colours::bone, 0.85F * opacity);

    float width = gap;
    for (const auto& [word, style] : words) width += canvas.width_of(word, style) + gap;
    canvas::Point pen{canvas.size().x - hud_margin - width, top};
    canvas.rectangle(pen, {width, 26}, canvas::faded(canvas::colours::plate, opacity));
    for (const auto& [word, style] : words) {
      pen.x += gap + canvas.text(word, pen + canvas::Point(gap, 19), style);
    }
    top += 29;
  }
}

void draw_own_kill(canvas::Canvas& canvas, const HudContext& context) {
  const std::optional<Blow>& kill = context.combat.own_kill();
  if (!kill || kill->victim.kind() != Kind::player) return;
  const canvas::Rgba colour = canvas::faded(
      kill->head ? canvas::colours::hint : canvas::colours::bone, context.freshness(kill->tick, 2));
  canvas.text(fmt::format("{}You killed {}", kill->head ? "Headshot! " : "",
                          nickname_of(kill->victim, context.world, context.viewer())),
              canvas.size() / 2.0F + canvas::Point(0, 100),
              {20, colour, canvas::Face::bold, canvas::Align::centre, 0, true});
}

void draw_own_death(canvas::Canvas& canvas, const HudContext& context) {
  const std::optional<Blow>& death = context.combat.own_death();
  if (!death) return;
  constexpr canvas::Point size{440, 100};
  const canvas::Point top = canvas.size() / 2.0F - canvas::Point(0, 200);
  const canvas::Point corner = top - canvas::Point(size.x / 2, 0);
  const Ticks wait = std::max(context.rules.match.respawn_ticks, 1);
  canvas.rectangle(corner, size, canvas::colours::plate);
  canvas.text(death->by
                  ? fmt::format("{} {}", nickname_of(death->by, context.world, context.viewer()),
                                death->head ? "shot you in the head" : "killed you")
                  : "You died",
              top + canvas::Point(0, 42),
              {25, canvas::colours::alarm, canvas::Face::bold, canvas::Align::centre});
  canvas.text(fmt::format("Back in {}", std::max(context.seconds_until(death->tick + wait), 1)),
              top + canvas::Point(0, 76),
              {19, canvas::colours::bone, canvas::Face::plain, canvas::Align::centre});
  const float waited = context.timeline.seconds_since(death->tick) / (wait * tick_seconds);
  canvas.rectangle(corner + canvas::Point(0, size.y - 4),
                   {size.x * std::clamp(waited, 0.0F, 1.0F), 4}, canvas::colours::bone);
}

}  // namespace zombs::render::ui
