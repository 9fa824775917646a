#include <cmath>

#include <fmt/core.h>

#include "levels/physics/movement.hpp"
#include "levels/physics/queries.hpp"
#include "render/scene/style/palette.hpp"
#include "render/ui/hud/panels.hpp"

namespace zombs::render::ui {
namespace {

/// A place's point on the canvas or, if it is out of view, the point at the edge that is nearest.
struct Bearing {
  canvas::Point spot{};
  std::optional<canvas::Point> way;  ///< On from the edge.
};

Bearing bearing_of(Vec3 place, const scene::CameraView& view, const canvas::Canvas& canvas,
                   canvas::Point inset) {
  const canvas::Point middle = canvas.size() / 2.0F;
  const canvas::Point reach = middle - inset;
  const std::optional<canvas::Point> seen = point_of(place, view, canvas);
  if (seen && glm::length((*seen - middle) / reach) < 1) return {*seen};
  // What is behind shows low on the side that is the shorter turn.
  const Vec3 towards = place - view.position;
  const float behind = std::max(-glm::dot(towards, view.ahead), 0.01F);
  const canvas::Point way = glm::normalize(
      canvas::Point(glm::dot(towards, view.right()), behind / 2 - glm::dot(towards, view.above)));
  return {middle + way / glm::length(way / reach), way};
}

void draw_arrow(canvas::Canvas& canvas, canvas::Point spot, canvas::Point way, float size,
                canvas::Rgba colour) {
  canvas.symbol("➤", spot, size, colour, std::atan2(way.y, way.x));
}

canvas::Rgba colour_of_surface(Axis up) {
  return {scene::colour_of(up), 1};
}

/// Draws nothing of a ring that reaches behind the camera.
void draw_lying_ring(canvas::Canvas& canvas, const scene::CameraView& view, Vec3 centre, Axis up,
                     float metres, canvas::Rgba colour) {
  constexpr int sides = 32;
  const Vec3 spoke =
      levels::direction_of(levels::axis_along((levels::dimension_of(up) + 1) % 3, true)) * metres;
  std::vector<canvas::Point> outline;
  for (int side = 0; side <= sides; ++side) {
    const auto point =
        point_of(centre + levels::turned(spoke, up, 2 * levels::pi * side / sides), view, canvas);
    if (!point) return;
    outline.push_back(*point);
  }
  canvas.rimmed_stroke(outline, 4, colour);
}

void draw_badge(canvas::Canvas& canvas, std::string_view label, canvas::Point centre,
                canvas::Rgba colour) {
  canvas.symbol("●", centre, 36, canvas::faded(canvas::colours::plate, colour.a));
  canvas.arc(centre, 15, 0, 2 * levels::pi, 3, colour);
  canvas.text(label, centre + canvas::Point(0, 5.5F),
              {16, {1, 1, 1, colour.a}, canvas::Face::bold, canvas::Align::centre});
}

}  // namespace

std::optional<canvas::Point> point_of(Vec3 place, const scene::CameraView& view,
                                      const canvas::Canvas& canvas) {
  const glm::vec4 clip = view.projection() * glm::vec4(place, 1);
  if (clip.w < view.near_metres) return std::nullopt;
  return (canvas::Point(clip.x, -clip.y) / clip.w + 1.0F) / 2.0F * canvas.size();
}

void draw_marker(canvas::Canvas& canvas, const HudContext& context,
                 const levels::ObjectivePlan& objective) {
  const Vec3 place = objective.position + levels::direction_of(objective.up) * 1.15F;
  const float metres = glm::length(objective.position - context.gaze.feet);
  const canvas::Rgba colour =
      canvas::faded(canvas::colours::hint, 0.9F * glm::smoothstep(1.2F, 2.4F, metres));
  const Bearing bearing = bearing_of(place, context.view, canvas, {70, 125});
  const bool is_on_bright = traits_of(context.level.plan().mode).theme == Theme::arena;
  if (is_on_bright)
    canvas.symbol("●", bearing.spot, 34, canvas::faded(canvas::colours::plate, colour.a));
  if (bearing.way) {
    draw_arrow(canvas, bearing.spot, *bearing.way, 21, colour);
  } else {
    canvas.symbol("◈", bearing.spot, 17, colour);
  }
  canvas.text(fmt::format("{} m", std::lround(metres)),
              bearing.spot + canvas::Point(0, is_on_bright ? 30 : 24),
              {13, colour, canvas::Face::plain, canvas::Align::centre, 0, is_on_bright});
}

void draw_held_friends(canvas::Canvas& canvas, const HudContext& context) {
  const WorldSnapshot& world = context.world;
  for (const Character& other :
       std::span(world.characters).first(world.players.size() + world.survivors.size())) {
    if (other.activity != Activity::held || other.id == context.viewer() ||
        !levels::are_allies(world, context.viewer(), other.id)) {
      continue;
    }
    const Vec3 over_head = context.timeline.gaze_of(other).feet +
                           levels::direction_of(other.up) * (context.rules.body.height + 0.25F);
    const Bearing bearing = bearing_of(over_head, context.view, canvas, {90, 145});
    // It leaves room for an ally's name.
    const canvas::Point spot = bearing.spot - canvas::Point(0, bearing.way ? 0 : 36);
    draw_badge(canvas, "!", spot, canvas::colours::alarm);
    if (bearing.way)
      draw_arrow(canvas, spot + *bearing.way * 29.0F, *bearing.way, 26, canvas::colours::alarm);
    const bool points_up = bearing.way && bearing.way->y < 0;
    canvas.text(other.is_player() ? "Free your ally" : "Free your companion",
                spot + canvas::Point(0, points_up ? 36 : -26),
                {14, canvas::colours::alarm, canvas::Face::bold, canvas::Align::centre, 0, true});
  }
}

void draw_landings(canvas::Canvas& canvas, const HudContext& context, float opacity) {
  const levels::Space space = context.level.space(context.world);
  const PaceRules& pace = context.rules.player.pace_in(context.world.contest.mode);
  levels::Motion motion = levels::motion_of(context.character);
  motion.forward = context.gaze.forward;
  for (const levels::HookSide side : levels::all_hook_sides) {
    const std::optional<levels::Motion> landing =
        levels::hook_landing(motion, side, pace, space, context.rules.body);
    if (!landing) continue;
    const canvas::Rgba colour = canvas::faded(colour_of_surface(landing->up), opacity);
    const std::string label = context.control_labels.label_of(levels::action_of(side));
    // Far off, a ring of one size would shrink to nothing.
    const float metres =
        std::max(0.7F, 0.09F * glm::length(landing->position - context.view.position));
    const Bearing bearing = bearing_of(landing->position, context.view, canvas, {60, 60});
    if (bearing.way) {
      draw_badge(canvas, label, bearing.spot, colour);
      draw_arrow(canvas, bearing.spot + *bearing.way * 30.0F, *bearing.way, 38,
                 canvas::faded(canvas::colours::plate, opacity));
      draw_arrow(canvas, bearing.spot + *bearing.way * 29.0F, *bearing.way, 26, colour);
    } else {
      draw_lying_ring(canvas, context.view, landing->position, landing->up, metres, colour);
      // Above the ring, because its middle is often where he aims.
      const auto top =
          point_of(landing->position + context.view.above * metres, context.view, canvas);
      draw_badge(canvas, label, top.value_or(bearing.spot) - canvas::Point(0, 16), colour);
    }
  }
}

void draw_compass(canvas::Canvas& canvas, const HudContext& context, canvas::Point centre,
                  float brightness) {
  constexpr canvas::Point outer{46, 32};
  constexpr canvas::Point inner{17, 12};
  constexpr canvas::Point gap{1.5F, 1.5F};
  const Axis up = context.gaze.up;
  const auto wall = [&](levels::HookSide side) {
    return levels::up_after_hook(context.gaze.forward, up, side);
  };
  const auto muted = [&](Axis surface) {
    return canvas::faded(colour_of_surface(surface), 0.65F * brightness);
  };
  const auto draw_side = [&](canvas::Point from, canvas::Point to, canvas::Rgba colour) {
    const canvas::Point apart = (from + to) / 2.0F * gap;
    canvas.polygon({centre + from * outer + apart, centre + to * outer + apart,
                    centre + to * inner + apart, centre + from * inner + apart},
                   colour);
  };
  canvas.rectangle(centre - outer - 4.0F, 2.0F * outer + 8.0F, canvas::colours::plate);
  canvas.rectangle(centre - inner, 2.0F * inner, muted(wall(levels::HookSide::forward)));
  draw_side({-1, -1}, {-1, 1}, muted(wall(levels::HookSide::left)));
  draw_side({1, -1}, {1, 1}, muted(wall(levels::HookSide::right)));
  draw_side({-1, -1}, {1, -1}, muted(levels::opposite(up)));
  draw_side({-1, 1}, {1, 1}, canvas::faded(colour_of_surface(up), brightness));
  canvas.symbol("▲", centre + canvas::Point(0, 23), 15, canvas::Rgba(1));
  for (const auto& [side, across] :
       {std::pair(levels::HookSide::left, -33), std::pair(levels::HookSide::right, 33),
        std::pair(levels::HookSide::forward, 0)}) {
    canvas.text(context.control_labels.label_of(levels::action_of(side)),
                centre + canvas::Point(across, 5),
                {14, canvas::Rgba(1), canvas::Face::bold, canvas::Align::centre});
  }
}

}  // namespace zombs::render::ui
