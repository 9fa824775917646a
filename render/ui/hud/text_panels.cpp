#include <cmath>

#include "render/canvas/sketch.hpp"
#include "render/ui/hud/own_keys.hpp"
#include "render/ui/hud/panels.hpp"
#include "render/ui/hud/screens.hpp"
#include "render/ui/hud/wording.hpp"

namespace zombs::render::ui {
namespace {

/// Where the room to the right of the minimap begins.
constexpr float beside_minimap = hud_margin + minimap_side + 26;

void draw_task(canvas::Canvas& canvas, const HudContext& context,
               const levels::ObjectivePlan& objective, float age_seconds) {
  constexpr float width = minimap_side + 8;
  const float fresh = 1 - glm::smoothstep(1.5F, 3.0F, age_seconds);
  const canvas::TextStyle style{
      .size = 16,
      .colour = glm::mix(canvas::colours::bone, canvas::colours::hint, fresh),
      .face = canvas::Face::bold,
      .is_backed = true};
  const canvas::Point first{hud_margin + 6, canvas.size().y - hud_margin - minimap_side + 11 -
                                                canvas.height_of(objective.text, width, style)};
  canvas.paragraph(objective.text, first, width, style);
  canvas.text("OBJECTIVE", first - canvas::Point(6, 23),
              {12, canvas::colours::dim, canvas::Face::plain, canvas::Align::left, 0.14F});
  if (objective.deed != levels::ObjectiveKind::wait) return;
  const Ticks end =
      context.world.objective_since + static_cast<Ticks>(objective.seconds * ticks_per_second);
  canvas.text(clock_text(context.seconds_until(end)), first + canvas::Point(minimap_side - 6, -23),
              {24, canvas::colours::hint, canvas::Face::bold, canvas::Align::right});
}

void draw_thought_and_hint(canvas::Canvas& canvas, const HudContext& context,
                           const levels::ObjectivePlan& objective, float age_seconds) {
  const std::string advice =
      in_own_keys(objective.hint, context.level.plan().mode, context.control_labels);
  const auto shown = [&](float from, float until) {
    return glm::smoothstep(from, from + 0.6F, age_seconds) *
           (1 - glm::smoothstep(until, until + 1.5F, age_seconds));
  };
  const float width =
      std::min(canvas.size().x - beside_minimap - awareness_face_size.x - 2 * hud_margin, 720.0F);
  const canvas::TextStyle thought{
      .size = 18,
      .colour = canvas::faded(canvas::colours::thought, shown(0.3F, 18)),
      .face = canvas::Face::serif,
      .is_backed = true};
  const canvas::TextStyle hint{.size = 16,
                               .colour = canvas::faded(canvas::colours::hint, shown(1.2F, 30)),
                               .is_backed = true};
  const float hint_top =
      canvas.size().y - hud_margin + hint.size - canvas.height_of(advice, width, hint);
  canvas.paragraph(advice, {beside_minimap, hint_top}, width, hint);
  canvas.paragraph(
      objective.thought,
      {beside_minimap, hint_top - 3 - canvas.height_of(objective.thought, width, thought)}, width,
      thought);
}

}  // namespace

void draw_objective(canvas::Canvas& canvas, const HudContext& context,
                    const levels::ObjectivePlan& objective) {
  const float age_seconds = context.timeline.seconds_since(context.world.objective_since);
  draw_task(canvas, context, objective, age_seconds);
  draw_thought_and_hint(canvas, context, objective, age_seconds);
}

void draw_prompt(canvas::Canvas& canvas, const HudContext& context) {
  const std::optional<levels::Usable> usable = levels::find_usable(
      context.level, context.world, context.character, context.status.kit, context.rules);
  // In an arena, pickups are taken by touch.
  const bool is_arena = traits_of(context.level.plan().mode).hud == HudLayout::arena;
  if (!usable || (is_arena && usable->id.kind() == Kind::pickup)) return;
  canvas::Point corner = canvas.size() / 2.0F + canvas::Point(34, 70);
  corner.x += draw_key_cap(canvas, context.control_labels.label_of(Action::interact), corner);
  canvas.paragraph(prompt_for(*usable, context.level, context.world, context.character,
                              context.status.kit, context.rules),
                   corner + canvas::Point(11, 18.5F), 380,
                   {.size = 17, .colour = canvas::colours::bone, .is_backed = true});
}

void draw_notices(canvas::Canvas& canvas, const Notifications& notifications, float top) {
  canvas::Point pen{canvas.size().x / 2, top};
  for (const Notifications::Notice& notice : notifications.notices()) {
    const float opacity = std::min(2 * notice.seconds_left, 1.0F);
    canvas::TextStyle style{.size = 18,
                            .colour = canvas::faded(canvas::colours::bone, opacity),
                            .align = canvas::Align::centre,
                            .is_backed = true};
    if (notice.detail.empty()) {
      canvas.text(notice.text, pen, style);
    } else {
      canvas.text(notice.text, pen + canvas::Point(0, 6),
                  {24, canvas::faded(canvas::colours::adrenaline, opacity), canvas::Face::serif,
                   canvas::Align::centre, 0, true});
      style.size = 15;
      pen.y += 30;
      const float width = canvas.size().x - 4 * hud_margin;
      canvas.paragraph(notice.detail, pen, width, style);
      pen.y += canvas.height_of(notice.detail, width, style) - 20;
    }
    pen.y += 28;
  }
}

void draw_paper(canvas::Canvas& canvas, const HudContext& context,
                const Notifications::Paper& paper) {
  constexpr float padding = 20;
  const float width = std::clamp(canvas.size().x / 2 - 200, 310.0F, 370.0F);
  const float opacity = std::min({4 * paper.age_seconds, paper.seconds_left, 1.0F});
  // A note is in somebody's ink. Any other words are his own thoughts.
  const canvas::Rgba colour = context.rules.of(paper.item).look.is_written
                                  ? canvas::Rgba(0.1F, 0.08F, 0.06F, opacity)
                                  : canvas::Rgba(0.05F, 0.11F, 0.3F, opacity);
  const canvas::TextStyle style{
      .size = 16, .colour = colour, .face = canvas::Face::serif, .has_halo = false};
  const canvas::Point size{width, canvas.height_of(paper.text, width - 2 * padding, style) + 62};
  const canvas::Point corner{canvas.size().x - hud_margin - width + 30 * (1 - opacity), 140};

  const auto draw_sheet = [&](canvas::Point offset, float angle, canvas::Rgba tone) {
    canvas::Sketch{canvas, corner + offset, 1, angle}.shape(
        {{0, 0}, {size.x - 18, 0}, {size.x, 18}, size, {0, size.y}}, canvas::faded(tone, opacity));
  };
  draw_sheet({5, 4}, 0.012F, canvas::colours::shade);
  draw_sheet({}, 0, {0.74F, 0.7F, 0.6F, 1});
  canvas::Sketch{canvas, corner + canvas::Point(size.x - 18, 18)}.shape(
      {{0, 0}, {0, -18}, {18, 0}}, {0.52F, 0.48F, 0.4F, opacity});
  canvas.text(in_capitals(context.rules.of(paper.item).name), corner + canvas::Point(padding, 26),
              {12, canvas::faded(colour, 0.75F), canvas::Face::bold, canvas::Align::left, 0.14F,
               false, false});
  canvas.rectangle(corner + canvas::Point(padding, 33),
                   {width - 2 * padding, std::max(canvas.pixel(), 1.0F)},
                   canvas::faded(colour, 0.3F));
  canvas.paragraph(paper.text, corner + canvas::Point(padding, 57), width - 2 * padding, style);
}

void draw_caption(canvas::Canvas& canvas, const HudContext& context, float above_bottom) {
  if (!context.world.staging.line) return;
  const LineStatus& line = *context.world.staging.line;
  const float opacity = std::clamp(1 - 3 * context.timeline.seconds_since(line.until), 0.0F, 1.0F);
  const float width = std::min(canvas.size().x - 2 * beside_minimap, 680.0F);
  const canvas::TextStyle style{.size = 19,
                                .colour = canvas::faded(canvas::colours::bone, opacity),
                                .align = canvas::Align::centre,
                                .is_backed = true};
  const canvas::Point first{canvas.size().x / 2, canvas.size().y - above_bottom -
                                                     canvas.height_of(line.text, width, style)};
  canvas.text(line.name, first - canvas::Point(0, 25),
              {16, canvas::faded(canvas::colours::friendly, opacity), canvas::Face::bold,
               canvas::Align::centre, 0, true});
  canvas.paragraph(line.text, first, width, style);
}

}  // namespace zombs::render::ui
