#include <fmt/core.h>

#include "render/ui/hud/panels.hpp"
#include "render/ui/hud/wording.hpp"

namespace zombs {
namespace {

/// When the last wave ended, or will end at the latest.
Ticks rest_since(const HudContext& context) {
  return context.world.contest.next_wave_at - context.rules.waves.rest_ticks;
}

void draw_count(Canvas& canvas, Point top, std::string_view label, std::string_view value,
                Rgba colour) {
  canvas.text(label, top + Point(0, 20), {12, colours::dim, Face::plain, Align::centre});
  canvas.text(value, top + Point(0, 49), {26, colour, Face::bold, Align::centre});
}

}  // namespace

void draw_horde_tally(Canvas& canvas, const HudContext& context) {
  const Contest& contest = context.world.contest;
  const auto alive = std::ranges::count_if(
      context.world.characters,
      [](const Character& character) { return character.is_alive() && !character.is_player(); });
  const int seconds = context.seconds_until(contest.next_wave_at);
  const bool is_resting = context.world.tick >= rest_since(context);
  const Point top{std::max(canvas.size().x / 2, hud_margin + 440),
                  canvas.size().y - hud_margin - 62};
  canvas.rectangle(top - Point(180, 0), {360, 62}, colours::plate);
  draw_count(canvas, top - Point(120, 0), "WAVE",
             contest.wave == 0 ? "–" : std::to_string(contest.wave), colours::bone);
  draw_count(canvas, top, "ZOMBIES", std::to_string(alive),
             alive > 0 ? colours::alarm : colours::bone);
  draw_count(canvas, top + Point(120, 0), "NEXT WAVE", clock_text(seconds),
             is_resting ? colours::hint : colours::bone);

  const Point corner{hud_margin, top.y};
  canvas.rectangle(corner, {250, 62}, colours::plate);
  draw_count(canvas, corner + Point(72, 0), "SCORE", std::to_string(context.status.tally.score),
             colours::hint);
  draw_count(canvas, corner + Point(190, 0), "KILLS", std::to_string(context.status.tally.kills),
             colours::bone);
}

void draw_wave_banner(Canvas& canvas, const HudContext& context) {
  const std::uint32_t wave = context.world.contest.wave;
  if (wave == 0) return;
  const bool is_resting = context.world.tick >= rest_since(context);
  const float opacity =
      context.freshness(is_resting ? rest_since(context) : context.world.contest.wave_since, 3.5F);
  const Point top{canvas.size().x / 2, canvas.size().y * 0.25F};
  canvas.rectangle({0, top.y}, {canvas.size().x, is_resting ? 96 : 70},
                   faded(colours::shade, opacity));
  canvas.text(fmt::format("WAVE {}{}", wave, is_resting ? " SURVIVED" : ""), top + Point(0, 50),
              {42, faded(is_resting ? colours::bone : colours::alarm, opacity), Face::serif,
               Align::centre, 0.08F});
  if (!is_resting) return;
  const auto reward = static_cast<std::int32_t>(wave) * context.rules.waves.wave_score;
  canvas.text(fmt::format("+{} points. The supplies are back.", reward), top + Point(0, 81),
              {18, faded(colours::hint, opacity), Face::plain, Align::centre});
}

}  // namespace zombs
