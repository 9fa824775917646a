#include "render/canvas/sketch.hpp"
#include "render/ui/hud/chart.hpp"
#include "render/ui/hud/maps.hpp"

namespace zombs {
namespace {

/// A crawler that lies still passes for a corpse, on the map as in the world, until X-ray shows it.
bool shows_as_enemy(const Character& character, const Situation& now) {
  if (!character.is_zombie() || !character.is_alive()) return false;
  if (glm::length(character.position - now.gaze.feet) > minimap_enemy_metres) return false;
  return !character.is_crawler() || character.mind != Mind::idle ||
         now.status.xray_until > now.world.tick;
}

void draw_enemies(Canvas& canvas, const Situation& now, const Chart& chart) {
  for (const Character& character : now.world.characters) {
    if (!shows_as_enemy(character, now)) continue;
    const float size = character.zombie_kind == ZombieKind::brute ? 15 : 10;
    const char* sign = chart.is_level_with(character.position)  ? "●"
                       : character.position.y > now.gaze.feet.y ? "▲"
                                                                : "▼";
    canvas.symbol(sign, chart.point_of(character.position), size, inks::alarm);
  }
}

void draw_frame(Canvas& canvas, Point corner) {
  const float line = std::max(canvas.pixel(), 1.0F);
  const Ink ink = faded(inks::dim, 0.45F);
  for (const float far : {-line, minimap_side}) {
    canvas.rectangle(corner + Point(-line, far), {minimap_side + 2 * line, line}, ink);
    canvas.rectangle(corner + Point(far, 0), {line, minimap_side}, ink);
  }
}

}  // namespace

void draw_minimap(Canvas& canvas, const Situation& now, const Exploration& explored) {
  constexpr float units_per_metre = 6.7F;
  const Point corner{hud_margin, canvas.size().y - hud_margin - minimap_side};
  const Chart chart(canvas, now, explored, {corner, Point(minimap_side)}, now.gaze.feet,
                    units_per_metre);
  canvas.rectangle(corner, Point(minimap_side), faded(inks::plate, 0.9F));
  chart.draw_rooms();
  Sketch{canvas, corner + minimap_side / 2}.oval(
      {}, Point(minimap_enemy_metres * chart.units_per_metre()), faded(inks::bone, 0.045F));
  draw_frame(canvas, corner);
  if (now.gaze.up != level_up) {
    canvas.text(now.gaze.up == opposite(level_up) ? "ON THE CEILING" : "ON A WALL",
                corner + Point(minimap_side / 2, minimap_side - 8),
                {13, inks::frost, Face::bold, Align::centre, 0, true});
  }
  chart.draw_doors();
  chart.draw_pickups();
  chart.draw_survivors();
  chart.draw_objective();
  draw_enemies(canvas, now, chart);
  chart.draw_player();
}

}  // namespace zombs
