#include <cmath>

#include "render/ui/hud/panels.hpp"

namespace zombs::render::ui {
namespace {

constexpr std::array<canvas::Point, 4> spokes{{{1, 0}, {-1, 0}, {0, 1}, {0, -1}}};

canvas::Point slanted(canvas::Point spoke) {
  return {spoke.x - spoke.y, spoke.x + spoke.y};
}

}  // namespace

void draw_crosshair(canvas::Canvas& canvas, canvas::Point centre, settings::Crosshair crosshair) {
  constexpr canvas::Rgba white{1};
  const auto stroke = [&](std::vector<canvas::Point> points) {
    for (canvas::Point& point : points) point += centre;
    canvas.rimmed_stroke(points, 2.2F, white);
  };
  const auto dot = [&](float radius) {
    canvas.symbol("●", centre, 2.6F * radius + 4, {0, 0, 0, 0.85F});
    canvas.symbol("●", centre, 2.6F * radius, white);
  };
  switch (crosshair) {
    case settings::Crosshair::cross:
      for (const canvas::Point way : spokes) stroke({way * 6.0F, way * 15.0F});
      return dot(1.6F);
    case settings::Crosshair::dot: return dot(3);
    case settings::Crosshair::ring:
      canvas.arc(centre, 11, 0, 2 * levels::pi, 2.2F, white);
      return dot(1.6F);
    case settings::Crosshair::chevron: return stroke({{-10, 11}, {0, 0}, {10, 11}});
    case settings::Crosshair::brackets:
      for (const canvas::Point way : spokes) {
        const canvas::Point corner = slanted(way) * 11.0F;
        stroke({corner * canvas::Point(0.4F, 1), corner, corner * canvas::Point(1, 0.4F)});
      }
      return dot(1.6F);
    case settings::Crosshair::posts:
      for (const canvas::Point way : std::span(spokes).first(3)) stroke({way * 5.0F, way * 26.0F});
      return;
    case settings::Crosshair::diamond:
      stroke({{-6, -6}, {0, -12}, {12, 0}, {0, 12}, {-12, 0}, {-6, -6}});
      return dot(1.6F);
  }
}

void draw_hit_marks(canvas::Canvas& canvas, canvas::Point centre, const HudContext& context) {
  const auto mark = [&](float from, float to, float width, canvas::Rgba colour) {
    for (const canvas::Point way : spokes) {
      canvas.rimmed_stroke(std::array{centre + slanted(way) * from, centre + slanted(way) * to},
                           width, colour);
    }
  };
  if (const std::optional<Blow>& hit = context.combat.own_hit()) {
    const float opacity = context.freshness(hit->tick, hit->head ? 0.6F : 0.22F);
    mark(9, 16, 2.4F, canvas::faded(hit->head ? canvas::colours::hint : canvas::Rgba(1), opacity));
    if (hit->head)
      canvas.arc(centre, 27, 0, 2 * levels::pi, 2.2F,
                 canvas::faded(canvas::colours::hint, opacity));
  }
  if (const std::optional<Blow>& kill = context.combat.own_kill()) {
    const float spread = 10 * std::max(context.timeline.seconds_since(kill->tick), 0.0F);
    mark(9 + spread, 20 + spread, 3.2F,
         canvas::faded(canvas::colours::alarm, context.freshness(kill->tick, 0.6F)));
  }
}

void draw_wounds(canvas::Canvas& canvas, const HudContext& context) {
  constexpr float radius = 130;
  constexpr float half_span = 0.33F;
  const canvas::Point middle = canvas.size() / 2.0F;
  for (const Wound& wound : context.combat.wounds()) {
    const canvas::Rgba colour =
        canvas::faded(canvas::colours::alarm, context.freshness(wound.tick, 1.3F));
    const Vec3 towards = wound.source - context.gaze.feet;
    // Fire comes from above and below too. These count as ahead and behind.
    const float angle = std::atan2(-glm::dot(towards, context.view.ahead + context.view.above),
                                   glm::dot(towards, context.view.right()));
    canvas.arc(middle, radius, angle - half_span, angle + half_span, 7, colour);
    canvas.symbol("▶", middle + canvas::Point(std::cos(angle), std::sin(angle)) * (radius + 17), 26,
                  colour, angle);
  }
}

}  // namespace zombs::render::ui
