#include "render/ui/hud/map_view.hpp"

#include <cmath>

#include "levels/physics/queries.hpp"
#include "levels/physics/scenery.hpp"
#include "render/canvas/sketch.hpp"
#include "render/ui/hud/icons.hpp"

namespace zombs::render::ui {
namespace {

constexpr canvas::Rgba floor_colour{0.2F, 0.28F, 0.29F, 0.9F};
constexpr canvas::Rgba other_layer_colour{0.26F, 0.27F, 0.4F, 0.45F};
constexpr canvas::Rgba wall_colour{0.6F, 0.69F, 0.67F, 1};
constexpr canvas::Rgba door_colour{0.72F, 0.56F, 0.38F, 1};
constexpr float sign_radius = 7;

canvas::Rgba colour_of_door(const DoorStatus& door, const Rules& rules) {
  if (door.open) return canvas::faded(door_colour, 0.35F);
  return door.sealed ? canvas::colours::dim
         : door.lock ? hud_colour_of(rules.of(*door.lock).look)
                     : door_colour;
}

float angle_of(canvas::Point way) {
  return std::atan2(way.y, way.x);
}

}  // namespace

canvas::Point heading_of(const scene::Gaze& gaze) {
  const Vec3 way = gaze.forward - levels::direction_of(gaze.up) * gaze.forward.y;
  return {way.x, way.z};
}

MapView::MapView(canvas::Canvas& canvas, const HudContext& context, const Exploration& explored,
                 Frame frame, Vec3 focus, float units_per_metre)
    : canvas_(canvas), context_(context), explored_(explored), frame_(frame) {
  // Cells lie on whole pixels, or their walls would shimmer as the map slides.
  const levels::Grid& grid = context.level.grid();
  const float pixel = canvas.pixel();
  const float cell_pixels = std::floor(units_per_metre * grid.cell_metres() / pixel + 0.01F);
  scale_ = cell_pixels > 1 ? cell_pixels * pixel / grid.cell_metres() : units_per_metre;
  origin_ = frame.corner + frame.size / 2.0F - canvas::Point(focus.x, focus.z) * scale_;
  origin_ = glm::round(origin_ / pixel) * pixel;
  layer_ = grid.cell_at(context.gaze.feet + levels::direction_of(context.gaze.up) * 0.1F).y;
}

bool MapView::is_level_with(Vec3 place) const {
  constexpr float other_storey_metres = 2.5F;
  return std::abs(place.y -
                  levels::centre_at(context_.gaze.feet, context_.gaze.up, context_.rules.body).y) <
         other_storey_metres;
}

void MapView::draw_rooms() const {
  const auto cell_under = [&](canvas::Point point) {
    const canvas::Point place = (point - origin_) / scale_;
    const Cell cell = context_.level.grid().cell_at({place.x, 0, place.y});
    return Cell(cell.x, layer_, cell.z);
  };
  levels::for_each_cell(cell_under(frame_.corner), cell_under(frame_.corner + frame_.size),
                        [&](Cell cell) { draw_cell(cell); });
}

void MapView::draw_cell(Cell cell) const {
  if (!explored_.has_seen_column(cell)) return;
  const levels::Grid& grid = context_.level.grid();
  const canvas::Point min = point_of(grid.box_of(cell).min);
  const canvas::Point max = point_of(grid.box_of(cell).max);
  if (!explored_.has_seen(cell)) return draw_patch(min, max, other_layer_colour);

  // The farther down the floor is, the darker: a hole shows as one.
  constexpr std::array opacities{1.0F, 0.85F, 0.35F, 0.25F};
  int depth = 0;
  while (depth + 1 < std::ssize(opacities) && !grid.is_solid(cell - Cell(0, depth + 1, 0))) ++depth;
  draw_patch(min, max, canvas::faded(floor_colour, opacities[depth]));

  const SceneryStatus& scenery = context_.world.scenery;
  if (const auto index = context_.level.whole_breakable_in(cell, scenery)) {
    const levels::Opening& opening = context_.level.openings()[*index];
    const levels::Box pane = opening.box.grown(levels::direction_of(opening.through) * 0.1F);
    draw_patch(glm::max(min, point_of(pane.min)), glm::min(max, point_of(pane.max)), wall_colour);
  }
  const auto is_walled = [&](Cell next) {
    return levels::is_walled(context_.level, scenery, next);
  };
  const float line = std::max(std::round(1.2F / canvas_.pixel()), 1.0F) * canvas_.pixel();
  if (is_walled(cell - Cell(1, 0, 0))) draw_patch(min, {min.x + line, max.y}, wall_colour);
  if (is_walled(cell + Cell(1, 0, 0))) draw_patch({max.x - line, min.y}, max, wall_colour);
  if (is_walled(cell - Cell(0, 0, 1))) draw_patch(min, {max.x, min.y + line}, wall_colour);
  if (is_walled(cell + Cell(0, 0, 1))) draw_patch({min.x, max.y - line}, max, wall_colour);
}

void MapView::draw_doors() const {
  const std::vector<levels::Doorway>& doorways = context_.level.doorways();
  for (std::size_t index = 0; index < std::min(doorways.size(), context_.world.doors.size());
       ++index) {
    const levels::Doorway& doorway = doorways[index];
    const DoorStatus& door = context_.world.doors[index];
    if (!explored_.has_seen(doorway.cell)) continue;
    const levels::Box leaf = doorway.box.grown(levels::direction_of(doorway.through) * 0.25F);
    const bool is_on_layer =
        !context_.level.grid().is_solid({doorway.cell.x, layer_, doorway.cell.z});
    draw_patch(point_of(leaf.min), point_of(leaf.max),
               canvas::faded(colour_of_door(door, context_.rules), is_on_layer ? 1 : 0.4F));
    const canvas::Point centre = point_of(doorway.position);
    if (shows(centre, sign_radius)) draw_door_sign(canvas_, door, context_.rules, centre);
  }
}

void MapView::draw_pickups() const {
  for (const PickupStatus& pickup : context_.world.pickups) {
    const canvas::Point centre = point_of(pickup.position);
    if (shows(centre, sign_radius) && explored_.has_seen(pickup))
      draw_pickup_sign(canvas_, context_.rules.of(pickup.item).look, centre);
  }
}

void MapView::draw_survivors() const {
  for (const SurvivorStatus& survivor : context_.world.survivors) {
    const Character* character = levels::find_character(context_.world, survivor.id);
    if (character == nullptr || survivor.plight == SurvivorState::hiding) continue;
    const canvas::Point centre = point_of(character->position);
    if (shows(centre, sign_radius))
      draw_survivor_sign(canvas_, context_.rules.of(survivor.person).look, centre);
  }
}

void MapView::draw_objective() const {
  const levels::ObjectivePlan* objective = context_.objective();
  if (objective == nullptr) return;
  const canvas::Point middle = frame_.corner + frame_.size / 2.0F;
  const canvas::Point way = point_of(objective->position) - middle;
  const canvas::Point excess = glm::abs(way) / (frame_.size / 2.0F - 11.0F);
  const float beyond = std::max({excess.x, excess.y, 1.0F});
  const canvas::Point centre = middle + way / beyond;
  if (beyond > 1) {
    canvas_.symbol("➤", centre, 21, canvas::colours::hint, angle_of(way));
  } else {
    draw_objective_sign(canvas_, centre);
  }
  if (is_level_with(objective->position)) return;
  const bool is_above = objective->position.y > context_.gaze.feet.y;
  const bool is_on_right = way.x > 0;
  canvas_.text(is_above ? "above" : "below", centre + canvas::Point(is_on_right ? -13 : 13, 4),
               {13, canvas::colours::hint, canvas::Face::bold,
                is_on_right ? canvas::Align::right : canvas::Align::left});
}

void MapView::draw_player() const {
  const canvas::Point centre = point_of(context_.gaze.feet);
  const Vec3 up = levels::direction_of(context_.gaze.up);
  // The stretch of wall that he stands on.
  if (up.y == 0)
    canvas_.line(centre - canvas::Point(up.z, up.x) * 13.0F,
                 centre + canvas::Point(up.z, up.x) * 13.0F, 3, canvas::colours::frost);
  draw_player_sign(canvas_, centre + canvas::Point(up.x, up.z) * 6.0F, heading_of(context_.gaze));
}

bool MapView::shows(canvas::Point point, float inset) const {
  return point == glm::clamp(point, frame_.corner + inset, frame_.corner + frame_.size - inset);
}

void MapView::draw_patch(canvas::Point min, canvas::Point max, canvas::Rgba colour) const {
  min = glm::max(min, frame_.corner);
  max = glm::min(max, frame_.corner + frame_.size);
  if (min.x < max.x && min.y < max.y)
    canvas_.polygon({min, {max.x, min.y}, max, {min.x, max.y}}, colour);
}

void draw_door_sign(canvas::Canvas& canvas, const DoorStatus& door, const Rules& rules,
                    canvas::Point centre) {
  if (door.open || (!door.sealed && !door.lock)) return;
  const canvas::Sketch pen{canvas, centre};
  pen.oval({}, canvas::Point(sign_radius + 1), canvas::colours::plate);
  if (!door.sealed)
    return draw_padlock_icon(canvas, centre, 2 * sign_radius, colour_of_door(door, rules));
  for (const float side : {-4.0F, 4.0F})
    pen.line({{side, -4}, {-side, 4}}, 2.2F, colour_of_door(door, rules));
}

void draw_pickup_sign(canvas::Canvas& canvas, const ItemLook& item, canvas::Point centre) {
  const canvas::Sketch pen{canvas, centre};
  if (item.sign == MapSign::key) return draw_key_icon(canvas, centre, 16, hud_colour_of(item));
  if (item.sign == MapSign::cross) {
    pen.box({-4.5F, -1.5F}, {4.5F, 1.5F}, hud_colour_of(item));
    pen.box({-1.5F, -4.5F}, {1.5F, 4.5F}, hud_colour_of(item));
  } else {
    pen.box({-4, -4}, {4, 4}, canvas::colours::plate);
    pen.box({-2.6F, -2.6F}, {2.6F, 2.6F}, canvas::colours::frost);
  }
}

void draw_survivor_sign(canvas::Canvas& canvas, const SurvivorLook& survivor,
                        canvas::Point centre) {
  canvas.symbol("●", centre, 11, colour_or(survivor.dot_colour, canvas::colours::friendly));
}

void draw_objective_sign(canvas::Canvas& canvas, canvas::Point centre) {
  canvas.symbol("◈", centre, 20, canvas::colours::hint);
}

void draw_player_sign(canvas::Canvas& canvas, canvas::Point centre, canvas::Point heading) {
  for (const auto& [scale, colour] :
       {std::pair(1.45F, canvas::colours::plate), std::pair(1.0F, canvas::Rgba(1))}) {
    canvas::Sketch{canvas, centre, scale, angle_of(heading)}.shape(
        {{8, 0}, {-5, 5.5F}, {-2, 0}, {-5, -5.5F}}, colour);
  }
}

}  // namespace zombs::render::ui
