#include "render/ui/hud/bearings.hpp"

#include <cmath>

#include <fmt/core.h>

#include "levels/physics/movement.hpp"
#include "render/scene/style/palette.hpp"

namespace zombs {
namespace {

/// A place's point on the canvas or, if it is out of view, the point at the edge that is nearest.
struct Bearing {
  Point spot{};
  std::optional<Point> way;  ///< On from the edge.
};

Bearing bearing_of(Vec3 place, const Lens& lens, const Canvas& canvas, Point inset) {
  const Point middle = canvas.size() / 2.0F;
  const Point reach = middle - inset;
  const std::optional<Point> seen = point_of(place, lens, canvas);
  if (seen && glm::length((*seen - middle) / reach) < 1) return {*seen};
  // What is behind shows low on the side that is the shorter turn.
  const Vec3 towards = place - lens.position;
  const float behind = std::max(-glm::dot(towards, lens.ahead), 0.01F);
  const Point way = glm::normalize(
      Point(glm::dot(towards, lens.right()), behind / 2 - glm::dot(towards, lens.above)));
  return {middle + way / glm::length(way / reach), way};
}

void draw_arrow(Canvas& canvas, Point spot, Point way, float size, Ink ink) {
  canvas.symbol("➤", spot, size, ink, std::atan2(way.y, way.x));
}

Ink ink_of_surface(Axis up) {
  return {colour_of(up), 1};
}

/// Draws nothing of a ring that reaches behind the lens.
void draw_lying_ring(Canvas& canvas, const Lens& lens, Vec3 centre, Axis up, float metres,
                     Ink ink) {
  constexpr int sides = 32;
  const Vec3 spoke = direction_of(axis_along((dimension_of(up) + 1) % 3, true)) * metres;
  std::vector<Point> outline;
  for (int side = 0; side <= sides; ++side) {
    const auto point = point_of(centre + turned(spoke, up, 2 * pi * side / sides), lens, canvas);
    if (!point) return;
    outline.push_back(*point);
  }
  canvas.rimmed_stroke(outline, 4, ink);
}

void draw_badge(Canvas& canvas, std::string_view label, Point centre, Ink ink) {
  canvas.symbol("●", centre, 36, faded(inks::plate, ink.a));
  canvas.arc(centre, 15, 0, 2 * pi, 3, ink);
  canvas.text(label, centre + Point(0, 5.5F), {16, {1, 1, 1, ink.a}, Face::bold, Align::centre});
}

}  // namespace

std::optional<Point> point_of(Vec3 place, const Lens& lens, const Canvas& canvas) {
  const glm::vec4 clip = lens.projection() * glm::vec4(place, 1);
  if (clip.w < lens.near_metres) return std::nullopt;
  return (Point(clip.x, -clip.y) / clip.w + 1.0F) / 2.0F * canvas.size();
}

void draw_marker(Canvas& canvas, const Situation& now, const ObjectivePlan& objective) {
  const Vec3 place = objective.position + direction_of(objective.up) * 1.15F;
  const float metres = glm::length(objective.position - now.gaze.feet);
  const Ink ink = faded(inks::hint, 0.9F * glm::smoothstep(1.2F, 2.4F, metres));
  const Bearing bearing = bearing_of(place, now.lens, canvas, {70, 125});
  const bool is_on_bright = is_arena(now.level.plan().mode);
  if (is_on_bright) canvas.symbol("●", bearing.spot, 34, faded(inks::plate, ink.a));
  if (bearing.way) {
    draw_arrow(canvas, bearing.spot, *bearing.way, 21, ink);
  } else {
    canvas.symbol("◈", bearing.spot, 17, ink);
  }
  canvas.text(fmt::format("{} m", std::lround(metres)),
              bearing.spot + Point(0, is_on_bright ? 30 : 24),
              {13, ink, Face::plain, Align::centre, 0, is_on_bright});
}

void draw_landings(Canvas& canvas, const Situation& now, float opacity) {
  const Space space = now.level.space(now.world);
  const PaceRules& pace = now.rules.player.pace_in(now.world.contest.mode);
  Motion motion = motion_of(now.character);
  motion.forward = now.gaze.forward;
  for (const HookSide side : all_hook_sides) {
    const std::optional<Motion> landing = hook_landing(motion, side, pace, space, now.rules.body);
    if (!landing) continue;
    const Ink ink = faded(ink_of_surface(landing->up), opacity);
    const std::string label = now.legend.label_of(action_of(side));
    // Far off, a ring of one size would shrink to nothing.
    const float metres = std::max(0.7F, 0.09F * glm::length(landing->position - now.lens.position));
    const Bearing bearing = bearing_of(landing->position, now.lens, canvas, {60, 60});
    if (bearing.way) {
      draw_badge(canvas, label, bearing.spot, ink);
      draw_arrow(canvas, bearing.spot + *bearing.way * 30.0F, *bearing.way, 38,
                 faded(inks::plate, opacity));
      draw_arrow(canvas, bearing.spot + *bearing.way * 29.0F, *bearing.way, 26, ink);
    } else {
      draw_lying_ring(canvas, now.lens, landing->position, landing->up, metres, ink);
      // Above the ring, because its middle is often where he aims.
      const auto top = point_of(landing->position + now.lens.above * metres, now.lens, canvas);
      draw_badge(canvas, label, top.value_or(bearing.spot) - Point(0, 16), ink);
    }
  }
}

void draw_compass(Canvas& canvas, const Situation& now, Point centre, float brightness) {
  constexpr Point outer{46, 32};
  constexpr Point inner{17, 12};
  constexpr Point gap{1.5F, 1.5F};
  const Axis up = now.gaze.up;
  const auto wall = [&](HookSide side) { return up_after_hook(now.gaze.forward, up, side); };
  const auto muted = [&](Axis surface) {
    return faded(ink_of_surface(surface), 0.65F * brightness);
  };
  const auto draw_side = [&](Point from, Point to, Ink ink) {
    const Point apart = (from + to) / 2.0F * gap;
    canvas.polygon({centre + from * outer + apart, centre + to * outer + apart,
                    centre + to * inner + apart, centre + from * inner + apart},
                   ink);
  };
  canvas.rectangle(centre - outer - 4.0F, 2.0F * outer + 8.0F, inks::plate);
  canvas.rectangle(centre - inner, 2.0F * inner, muted(wall(HookSide::forward)));
  draw_side({-1, -1}, {-1, 1}, muted(wall(HookSide::left)));
  draw_side({1, -1}, {1, 1}, muted(wall(HookSide::right)));
  draw_side({-1, -1}, {1, -1}, muted(opposite(up)));
  draw_side({-1, 1}, {1, 1}, faded(ink_of_surface(up), brightness));
  canvas.symbol("▲", centre + Point(0, 23), 15, Ink(1));
  for (const auto& [side, across] : {std::pair(HookSide::left, -33), std::pair(HookSide::right, 33),
                                     std::pair(HookSide::forward, 0)}) {
    canvas.text(now.legend.label_of(action_of(side)), centre + Point(across, 5),
                {14, Ink(1), Face::bold, Align::centre});
  }
}

}  // namespace zombs
