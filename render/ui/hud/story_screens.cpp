#include "render/ui/hud/story_screens.hpp"

#include <fmt/core.h>

#include "render/ui/hud/screens.hpp"
#include "render/ui/hud/wording.hpp"

namespace zombs::render::ui {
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
void draw_prose(canvas::Canvas& canvas, std::string_view text, float top, float bottom,
                canvas::Rgba colour) {
  constexpr float width = 780;
  constexpr float gap_ems = 0.7F;
  const std::vector<std::string_view> paragraphs = paragraphs_of(text);
  canvas::TextStyle style{22, colour, canvas::Face::serif, canvas::Align::centre};
  const auto height = [&] {
    float sum = -gap_ems * style.size;
    for (const std::string_view each : paragraphs)
      sum += canvas.height_of(each, width, style) + gap_ems * style.size;
    return sum;
  };
  while (style.size > 12 && height() > bottom - top) --style.size;
  canvas::Point pen{canvas.size().x / 2, (top + bottom - height()) / 2 + style.size};
  for (const std::string_view each : paragraphs) {
    canvas.paragraph(each, pen, width, style);
    pen.y += canvas.height_of(each, width, style) + gap_ems * style.size;
  }
}

/// The death screen is brief, so it has room for only the last few steps.
void draw_recap(canvas::Canvas& canvas, std::span<const RecapStep> recap, float top) {
  constexpr std::size_t most_steps = 4;
  constexpr float line_height = 28;
  recap = recap.last(std::min(recap.size(), most_steps));
  if (recap.empty()) return;
  canvas.rectangle({0, top}, {canvas.size().x, line_height * (recap.size() + 1)},
                   canvas::colours::plate);
  canvas::Point pen{canvas.size().x / 2 - 110, top + 6};
  for (const RecapStep& step : recap) {
    pen.y += line_height;
    const int seconds = (step.ticks_before + ticks_per_second / 2) / ticks_per_second;
    const std::string when =
        step.ticks_before == 0 ? "" : fmt::format("{} s before", std::max(seconds, 1));
    canvas.text(when, pen - canvas::Point(18, 0),
                {15, canvas::colours::dim, canvas::Face::plain, canvas::Align::right});
    canvas.text(step.text, pen, {18, canvas::colours::bone});
  }
}

std::uint32_t survivors_hiding_in(const levels::Floors& floors) {
  std::uint32_t count = 0;
  for (const Shared<levels::Level>& floor : floors) {
    count += std::ranges::count(floor->plan().survivors, SurvivorState::hiding,
                                &levels::SurvivorPlan::plight);
  }
  return count;
}

}  // namespace

void draw_death(canvas::Canvas& canvas, const HudContext& context, std::span<const RecapStep> recap,
                float seconds) {
  const DeathMessage message = death_message_of(context.status, context.world, context.rules);
  const canvas::Point middle = canvas.size() / 2.0F;
  canvas.rectangle({0, middle.y - 150}, {canvas.size().x, 260}, canvas::colours::plate);
  draw_heading(canvas, "YOU DIED", 80, canvas::colours::alarm);
  canvas.text(message.cause, middle - canvas::Point(0, 8),
              {28, canvas::colours::bone, canvas::Face::serif, canvas::Align::centre});
  canvas.text(message.advice, middle + canvas::Point(0, 34),
              {18, canvas::colours::hint, canvas::Face::plain, canvas::Align::centre});
  draw_recap(canvas, recap, middle.y + 110);
  if (!traits_of(context.level.plan().mode).has_checkpoints()) return;
  const float waited =
      std::min(seconds / (std::max(context.rules.director.retry_ticks, 1) * tick_seconds), 1.0F);
  canvas.rectangle({middle.x * (1 - waited), middle.y + 108}, {canvas.size().x * waited, 2},
                   canvas::colours::blood);
  canvas.text("Back to the checkpoint", middle + canvas::Point(0, 92),
              {15, canvas::colours::dim, canvas::Face::plain, canvas::Align::centre});
}

void draw_floor_card(canvas::Canvas& canvas, const levels::LevelPlan& left,
                     const levels::LevelPlan& entered, float age_seconds) {
  const auto until = [&](float before_end) {
    const float end = floor_card_seconds - before_end;
    return 1 - glm::smoothstep(end - 1, end, age_seconds);
  };
  const canvas::Point middle = canvas.size() / 2.0F;
  canvas.rectangle({0, 0}, canvas.size(), canvas::faded(canvas::colours::black, until(0.3F)));
  draw_prose(canvas, left.ending, middle.y - 170, middle.y - 10,
             canvas::faded(canvas::colours::thought, until(0.3F)));
  canvas.rectangle(middle + canvas::Point(-60, 0), {120, 1.5F},
                   canvas::faded(canvas::colours::dim, until(0.3F)));
  canvas.paragraph(entered.name, middle + canvas::Point(0, 80), 860,
                   {34, canvas::faded(canvas::colours::bone, until(0)), canvas::Face::serif,
                    canvas::Align::centre, 0.04F});
}

void draw_story_ending(canvas::Canvas& canvas, const levels::Floors& floors, const Chapter& chapter,
                       Ticks ended_at) {
  const canvas::Point middle = canvas.size() / 2.0F;
  canvas.rectangle({0, 0}, canvas.size(), canvas::colours::plate);
  draw_heading(canvas, "THE END", 275, canvas::colours::bone);
  draw_prose(canvas, floors.at(chapter.floor)->plan().ending, middle.y - 235, middle.y + 180,
             canvas::colours::thought);
  const std::uint32_t survivors = std::max(survivors_hiding_in(floors), chapter.survivors_found);
  draw_statistics(
      canvas, middle.y + 232, 32,
      std::array<Statistic, 3>{
          {{"TIME", clock_text(ended_at / ticks_per_second)},
           {"DEATHS", std::to_string(chapter.retries)},
           {"SURVIVORS FOUND", fmt::format("{} of {}", chapter.survivors_found, survivors)}}});
}

}  // namespace zombs::render::ui
