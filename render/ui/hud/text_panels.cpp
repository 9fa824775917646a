#include "render/ui/hud/text_panels.hpp"

#include <cmath>

#include "render/canvas/sketch.hpp"
#include "render/ui/hud/awareness_face.hpp"
#include "render/ui/hud/maps.hpp"
#include "render/ui/hud/own_keys.hpp"
#include "render/ui/hud/screens.hpp"
#include "render/ui/hud/wording.hpp"

namespace zombs {
namespace {

/// Where the room to the right of the minimap begins.
constexpr float beside_minimap = hud_margin + minimap_side + 26;

void draw_task(Canvas& canvas, const Situation& now, const ObjectivePlan& objective,
               float age_seconds) {
  constexpr float width = minimap_side + 8;
  const float fresh = 1 - glm::smoothstep(1.5F, 3.0F, age_seconds);
  const TextStyle style{.size = 16,
                        .ink = glm::mix(inks::bone, inks::hint, fresh),
                        .face = Face::bold,
                        .is_backed = true};
  const Point first{hud_margin + 6, canvas.size().y - hud_margin - minimap_side + 11 -
                                        canvas.height_of(objective.text, width, style)};
  canvas.paragraph(objective.text, first, width, style);
  canvas.text("OBJECTIVE", first - Point(6, 23), {12, inks::dim, Face::plain, Align::left, 0.14F});
  if (objective.deed != ObjectiveKind::wait) return;
  const Ticks end =
      now.world.objective_since + static_cast<Ticks>(objective.seconds * ticks_per_second);
  canvas.text(clock_text(now.seconds_until(end)), first + Point(minimap_side - 6, -23),
              {24, inks::hint, Face::bold, Align::right});
}

void draw_thought_and_hint(Canvas& canvas, const Situation& now, const ObjectivePlan& objective,
                           float age_seconds) {
  const std::string advice = in_own_keys(objective.hint, now.level.plan().mode, now.legend);
  const auto shown = [&](float from, float until) {
    return glm::smoothstep(from, from + 0.6F, age_seconds) *
           (1 - glm::smoothstep(until, until + 1.5F, age_seconds));
  };
  const float width =
      std::min(canvas.size().x - beside_minimap - awareness_face_size.x - 2 * hud_margin, 720.0F);
  const TextStyle thought{.size = 18,
                          .ink = faded(inks::thought, shown(0.3F, 18)),
                          .face = Face::serif,
                          .is_backed = true};
  const TextStyle hint{.size = 16, .ink = faded(inks::hint, shown(1.2F, 30)), .is_backed = true};
  const float hint_top =
      canvas.size().y - hud_margin + hint.size - canvas.height_of(advice, width, hint);
  canvas.paragraph(advice, {beside_minimap, hint_top}, width, hint);
  canvas.paragraph(
      objective.thought,
      {beside_minimap, hint_top - 3 - canvas.height_of(objective.thought, width, thought)}, width,
      thought);
}

}  // namespace

void draw_objective(Canvas& canvas, const Situation& now, const ObjectivePlan& objective) {
  const float age_seconds = now.timeline.seconds_since(now.world.objective_since);
  draw_task(canvas, now, objective, age_seconds);
  draw_thought_and_hint(canvas, now, objective, age_seconds);
}

void draw_prompt(Canvas& canvas, const Situation& now) {
  const std::optional<Usable> usable =
      find_usable(now.level, now.world, now.character, now.status.kit, now.rules);
  // In an arena, pickups are taken by touch.
  if (!usable || (is_arena(now.level.plan().mode) && usable->id.kind() == Kind::pickup)) return;
  Point corner = canvas.size() / 2.0F + Point(34, 70);
  corner.x += draw_key_cap(canvas, now.legend.label_of(Action::interact), corner);
  canvas.paragraph(
      prompt_for(*usable, now.level, now.world, now.character, now.status.kit, now.rules),
      corner + Point(11, 18.5F), 380, {.size = 17, .ink = inks::bone, .is_backed = true});
}

void draw_notices(Canvas& canvas, const Bulletin& bulletin, float top) {
  Point pen{canvas.size().x / 2, top};
  for (const Bulletin::Notice& notice : bulletin.notices()) {
    const float opacity = std::min(2 * notice.seconds_left, 1.0F);
    TextStyle style{
        .size = 18, .ink = faded(inks::bone, opacity), .align = Align::centre, .is_backed = true};
    if (notice.detail.empty()) {
      canvas.text(notice.text, pen, style);
    } else {
      canvas.text(notice.text, pen + Point(0, 6),
                  {24, faded(inks::adrenaline, opacity), Face::serif, Align::centre, 0, true});
      style.size = 15;
      pen.y += 30;
      const float width = canvas.size().x - 4 * hud_margin;
      canvas.paragraph(notice.detail, pen, width, style);
      pen.y += canvas.height_of(notice.detail, width, style) - 20;
    }
    pen.y += 28;
  }
}

void draw_paper(Canvas& canvas, const Situation& now, const Bulletin::Paper& paper) {
  constexpr float padding = 20;
  const float width = std::clamp(canvas.size().x / 2 - 200, 310.0F, 370.0F);
  const float opacity = std::min({4 * paper.age_seconds, paper.seconds_left, 1.0F});
  // A note is in somebody's ink. Any other words are his own thoughts.
  const Ink ink = paper.item == Item::note ? Ink(0.1F, 0.08F, 0.06F, opacity)
                                           : Ink(0.05F, 0.11F, 0.3F, opacity);
  const TextStyle style{.size = 16, .ink = ink, .face = Face::serif, .has_halo = false};
  const Point size{width, canvas.height_of(paper.text, width - 2 * padding, style) + 62};
  const Point corner{canvas.size().x - hud_margin - width + 30 * (1 - opacity), 140};

  const auto draw_sheet = [&](Point offset, float angle, Ink tone) {
    Sketch{canvas, corner + offset, 1, angle}.shape(
        {{0, 0}, {size.x - 18, 0}, {size.x, 18}, size, {0, size.y}}, faded(tone, opacity));
  };
  draw_sheet({5, 4}, 0.012F, inks::shade);
  draw_sheet({}, 0, {0.74F, 0.7F, 0.6F, 1});
  Sketch{canvas, corner + Point(size.x - 18, 18)}.shape({{0, 0}, {0, -18}, {18, 0}},
                                                        {0.52F, 0.48F, 0.4F, opacity});
  canvas.text(in_capitals(now.rules.item(paper.item).name), corner + Point(padding, 26),
              {12, faded(ink, 0.75F), Face::bold, Align::left, 0.14F, false, false});
  canvas.rectangle(corner + Point(padding, 33),
                   {width - 2 * padding, std::max(canvas.pixel(), 1.0F)}, faded(ink, 0.3F));
  canvas.paragraph(paper.text, corner + Point(padding, 57), width - 2 * padding, style);
}

void draw_caption(Canvas& canvas, const Situation& now, const Spoke& line) {
  const float opacity = std::clamp(1 - 3 * now.timeline.seconds_since(line.until), 0.0F, 1.0F);
  const float width = std::min(canvas.size().x - 2 * beside_minimap, 680.0F);
  const TextStyle style{
      .size = 19, .ink = faded(inks::bone, opacity), .align = Align::centre, .is_backed = true};
  const Point first{canvas.size().x / 2,
                    canvas.size().y - 122 - canvas.height_of(line.text, width, style)};
  canvas.text(line.name, first - Point(0, 25),
              {16, faded(inks::friendly, opacity), Face::bold, Align::centre, 0, true});
  canvas.paragraph(line.text, first, width, style);
}

}  // namespace zombs
