#include <fmt/core.h>

#include "render/ui/hud/panels.hpp"
#include "render/ui/hud/wording.hpp"

namespace zombs::render::ui {
namespace {

/// When the last wave ended, or will end at the latest.
Ticks rest_since(const HudContext& context) {
  return context.world.contest.next_wave_at - context.rules.waves.rest_ticks;
}

void draw_count(canvas::Canvas& canvas, canvas::Point top, std::string_view label,
                std::string_view value, canvas::Rgba colour) {
  canvas.text(label, top + canvas::Point(0, 20),
              {12, canvas::colours::dim, canvas::Face::plain, canvas::Align::centre});
  canvas.text(value, top + canvas::Point(0, 49),
              {26, colour, canvas::Face::bold, canvas::Align::centre});
}

}  // namespace

void draw_horde_tally(canvas::Canvas& canvas, const HudContext& context) {
  const Contest& contest = context.world.contest;
  const auto alive = std::ranges::count_if(
      context.world.characters,
      [](const Character& character) { return character.is_alive() && !character.is_player(); });
  const int seconds = context.seconds_until(contest.next_wave_at);
  const bool is_resting = context.world.tick >= rest_since(context);
  const canvas::Point top{std::max(canvas.size().x / 2, hud_margin + 440),
                          canvas.size().y - hud_margin - 62};
  canvas.rectangle(top - canvas::Point(180, 0), {360, 62}, canvas::colours::plate);
  draw_count(canvas, top - canvas::Point(120, 0), "WAVE",
             contest.wave == 0 ? "–" : std::to_string(contest.wave), canvas::colours::bone);
  draw_count(canvas, top, "ZOMBIES", std::to_string(alive),
             alive > 0 ? canvas::colours::alarm : canvas::colours::bone);
  draw_count(canvas, top + canvas::Point(120, 0), "NEXT WAVE", clock_text(seconds),
             is_resting ? canvas::colours::hint : canvas::colours::bone);

  const canvas::Point corner{hud_margin, top.y};
  canvas.rectangle(corner, {250, 62}, canvas::colours::plate);
  draw_count(canvas, corner + canvas::Point(72, 0), "SCORE",
             std::to_string(context.status.tally.score), canvas::colours::hint);
  draw_count(canvas, corner + canvas::Point(190, 0), "KILLS",
             std::to_string(context.status.tally.kills), canvas::colours::bone);
}

void draw_wave_banner(canvas::Canvas& canvas, const HudContext& context) {
  const std::uint32_t wave = context.world.contest.wave;
  if (wave == 0) return;
  const bool is_resting = context.world.tick >= rest_since(context);
  const float opacity =
      context.freshness(is_resting ? rest_since(context) : context.world.contest.wave_since, 3.5F);
  const canvas::Point top{canvas.size().x / 2, canvas.size().y * 0.25F};
  canvas.rectangle({0, top.y}, {canvas.size().x, is_resting ? 96 : 70},
                   canvas::faded(canvas::colours::shade, opacity));
  canvas.text(
      fmt::format("WAVE {}{}", wave, is_resting ? " SURVIVED" : ""), top + canvas::Point(0, 50),
      {42, canvas::faded(is_resting ? canvas::colours::bone : canvas::colours::alarm, opacity),
       canvas::Face::serif, canvas::Align::centre, 0.08F});
  if (!is_resting) return;
  const auto reward = static_cast<std::int32_t>(wave) * context.rules.waves.wave_score;
  canvas.text(fmt::format("+{} points. The supplies are back.", reward), top + canvas::Point(0, 81),
              {18, canvas::faded(canvas::colours::hint, opacity), canvas::Face::plain,
               canvas::Align::centre});
}

}  // namespace zombs::render::ui
