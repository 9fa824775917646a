#include "render/ui/hud/story_screens.hpp"

#include <fmt/core.h>

#include "render/ui/hud/screens.hpp"
#include "render/ui/hud/wording.hpp"

namespace zombs {
namespace {

/// The lines of `text` that are not empty.
std::vector<std::string_view> paragraphs_of(std::string_view text) {
  std::vector<std::string_view> paragraphs;
  while (!text.empty()) {
    const std::size_t end = std::min(text.find('\n'), text.size());
    if (end > 0) paragraphs.push_back(text.substr(0, end));
    text.remove_prefix(std::min(end + 1, text.size()));
  }
  return paragraphs;
}

/// In the middle of the room from `top` down to `bottom`, in the largest letters that fit it.
void draw_prose(Canvas& canvas, std::string_view text, float top, float bottom, Rgba colour) {
  constexpr float width = 780;
  constexpr float gap_ems = 0.7F;
  const std::vector<std::string_view> paragraphs = paragraphs_of(text);
  TextStyle style{22, colour, Face::serif, Align::centre};
  const auto height = [&] {
    float sum = -gap_ems * style.size;
    for (const std::string_view each : paragraphs)
      sum += canvas.height_of(each, width, style) + gap_ems * style.size;
    return sum;
  };
  while (style.size > 12 && height() > bottom - top) --style.size;
  Point pen{canvas.size().x / 2, (top + bottom - height()) / 2 + style.size};
  for (const std::string_view each : paragraphs) {
    canvas.paragraph(each, pen, width, style);
    pen.y += canvas.height_of(each, width, style) + gap_ems * style.size;
  }
}

/// The death screen is brief, so it has room for only the last few steps.
void draw_recap(Canvas& canvas, std::span<const RecapStep> recap, float top) {
  constexpr std::size_t most_steps = 4;
  constexpr float line_height = 28;
  recap = recap.last(std::min(recap.size(), most_steps));
  if (recap.empty()) return;
  canvas.rectangle({0, top}, {canvas.size().x, line_height * (recap.size() + 1)}, colours::plate);
  Point pen{canvas.size().x / 2 - 110, top + 6};
  for (const RecapStep& step : recap) {
    pen.y += line_height;
    const int seconds = (step.ticks_before + ticks_per_second / 2) / ticks_per_second;
    const std::string when =
        step.ticks_before == 0 ? "" : fmt::format("{} s before", std::max(seconds, 1));
    canvas.text(when, pen - Point(18, 0), {15, colours::dim, Face::plain, Align::right});
    canvas.text(step.text, pen, {18, colours::bone});
  }
}

std::uint32_t survivors_hiding_in(const Floors& floors) {
  std::uint32_t count = 0;
  for (const Shared<Level>& floor : floors) {
    count +=
        std::ranges::count(floor->plan().survivors, SurvivorState::hiding, &SurvivorPlan::plight);
  }
  return count;
}

}  // namespace

void draw_death(Canvas& canvas, const HudContext& context, std::span<const RecapStep> recap,
                float seconds) {
  const DeathMessage message = death_message_of(context.status, context.world, context.rules);
  const Point middle = canvas.size() / 2.0F;
  canvas.rectangle({0, middle.y - 150}, {canvas.size().x, 260}, colours::plate);
  draw_heading(canvas, "YOU DIED", 80, colours::alarm);
  canvas.text(message.cause, middle - Point(0, 8), {28, colours::bone, Face::serif, Align::centre});
  canvas.text(message.advice, middle + Point(0, 34),
              {18, colours::hint, Face::plain, Align::centre});
  draw_recap(canvas, recap, middle.y + 110);
  if (context.level.plan().mode != Mode::story) return;
  const float waited =
      std::min(seconds / (std::max(context.rules.director.retry_ticks, 1) * tick_seconds), 1.0F);
  canvas.rectangle({middle.x * (1 - waited), middle.y + 108}, {canvas.size().x * waited, 2},
                   colours::blood);
  canvas.text("Back to the checkpoint", middle + Point(0, 92),
              {15, colours::dim, Face::plain, Align::centre});
}

void draw_floor_card(Canvas& canvas, const LevelPlan& left, const LevelPlan& entered,
                     float age_seconds) {
  const auto until = [&](float before_end) {
    const float end = floor_card_seconds - before_end;
    return 1 - glm::smoothstep(end - 1, end, age_seconds);
  };
  const Point middle = canvas.size() / 2.0F;
  canvas.rectangle({0, 0}, canvas.size(), faded(colours::black, until(0.3F)));
  draw_prose(canvas, left.ending, middle.y - 170, middle.y - 10,
             faded(colours::thought, until(0.3F)));
  canvas.rectangle(middle + Point(-60, 0), {120, 1.5F}, faded(colours::dim, until(0.3F)));
  canvas.paragraph(entered.name, middle + Point(0, 80), 860,
                   {34, faded(colours::bone, until(0)), Face::serif, Align::centre, 0.04F});
}

void draw_story_ending(Canvas& canvas, const Floors& floors, const Chapter& chapter,
                       Ticks ended_at) {
  const Point middle = canvas.size() / 2.0F;
  canvas.rectangle({0, 0}, canvas.size(), colours::plate);
  draw_heading(canvas, "THE END", 275, colours::bone);
  draw_prose(canvas, floors.at(chapter.floor)->plan().ending, middle.y - 235, middle.y + 180,
             colours::thought);
  const std::uint32_t survivors = std::max(survivors_hiding_in(floors), chapter.survivors_found);
  draw_statistics(
      canvas, middle.y + 232, 32,
      std::array<Statistic, 3>{
          {{"TIME", clock_text(ended_at / ticks_per_second)},
           {"DEATHS", std::to_string(chapter.retries)},
           {"SURVIVORS FOUND", fmt::format("{} of {}", chapter.survivors_found, survivors)}}});
}

}  // namespace zombs
