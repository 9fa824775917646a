#include "render/canvas/sketch.hpp"
#include "render/ui/hud/icons.hpp"
#include "render/ui/hud/map_view.hpp"
#include "render/ui/hud/panels.hpp"

namespace zombs::render::ui {
namespace {

/// One that plays dead passes for a corpse, on the map as in the world, until X-ray shows it.
bool shows_as_enemy(const Character& character, const HudContext& context) {
  if (!character.is_zombie() || !character.is_alive()) return false;
  if (glm::length(character.position - context.gaze.feet) > minimap_enemy_metres) return false;
  return !context.rules.of(character.zombie_kind).look.plays_dead || character.mind != Mind::idle ||
         context.status.xray_until > context.world.tick;
}

void draw_enemies(canvas::Canvas& canvas, const HudContext& context, const MapView& map_view) {
  for (const Character& character : context.world.characters) {
    if (!shows_as_enemy(character, context)) continue;
    const ZombieLook& look = context.rules.of(character.zombie_kind).look;
    const char* sign = map_view.is_level_with(character.position)   ? "●"
                       : character.position.y > context.gaze.feet.y ? "▲"
                                                                    : "▼";
    canvas.symbol(sign, map_view.point_of(character.position), look.dot_size,
                  colour_or(look.dot_colour, canvas::colours::alarm));
  }
}

void draw_frame(canvas::Canvas& canvas, canvas::Point corner) {
  const float line = std::max(canvas.pixel(), 1.0F);
  const canvas::Rgba colour = canvas::faded(canvas::colours::dim, 0.45F);
  for (const float far : {-line, minimap_side}) {
    canvas.rectangle(corner + canvas::Point(-line, far), {minimap_side + 2 * line, line}, colour);
    canvas.rectangle(corner + canvas::Point(far, 0), {line, minimap_side}, colour);
  }
}

}  // namespace

void draw_minimap(canvas::Canvas& canvas, const HudContext& context, const Exploration& explored) {
  constexpr float units_per_metre = 6.7F;
  const canvas::Point corner{hud_margin, canvas.size().y - hud_margin - minimap_side};
  const MapView map_view(canvas, context, explored, {corner, canvas::Point(minimap_side)},
                         context.gaze.feet, units_per_metre);
  canvas.rectangle(corner, canvas::Point(minimap_side),
                   canvas::faded(canvas::colours::plate, 0.9F));
  map_view.draw_rooms();
  canvas::Sketch{canvas, corner + minimap_side / 2}.oval(
      {}, canvas::Point(minimap_enemy_metres * map_view.units_per_metre()),
      canvas::faded(canvas::colours::bone, 0.045F));
  draw_frame(canvas, corner);
  if (context.gaze.up != levels::level_up) {
    canvas.text(
        context.gaze.up == levels::opposite(levels::level_up) ? "ON THE CEILING" : "ON A WALL",
        corner + canvas::Point(minimap_side / 2, minimap_side - 8),
        {13, canvas::colours::frost, canvas::Face::bold, canvas::Align::centre, 0, true});
  }
  map_view.draw_doors();
  map_view.draw_pickups();
  map_view.draw_survivors();
  map_view.draw_objective();
  draw_enemies(canvas, context, map_view);
  map_view.draw_player();
}

}  // namespace zombs::render::ui
