#include <algorithm>
#include <cmath>

#include "render/ui/hud/map_view.hpp"
#include "render/ui/hud/panels.hpp"
#include "render/ui/hud/screens.hpp"
#include "render/ui/hud/wording.hpp"

namespace zombs::render::ui {
namespace {

/// More cells than this are a corridor or a hall, which no door's label names.
constexpr std::size_t most_room_cells = 130;
constexpr float legend_width = 230;

/// The open cells of one layer that join `start` without a door between, up to a room's worth.
std::vector<Cell> room_from(Cell start, const levels::Level& level) {
  const levels::Grid& grid = level.grid();
  std::vector<Cell> cells{start};
  for (std::size_t done = 0; done < cells.size() && cells.size() <= most_room_cells; ++done) {
    for (const Axis way : {Axis::plus_x, Axis::minus_x, Axis::plus_z, Axis::minus_z}) {
      const Cell next = cells[done] + levels::step_of(way);
      if (grid.is_solid(next) || std::ranges::count(cells, next) > 0) continue;
      if (!level.door_in(grid.index_of(next))) cells.push_back(next);
    }
  }
  return cells;
}

/// The smaller of the two spaces that a door joins or, if neither is a room, the cells beside it.
levels::Box room_behind(const levels::Doorway& doorway, const levels::Level& level) {
  const Cell step = levels::step_of(doorway.through);
  const std::vector<Cell> cells =
      std::min(room_from(doorway.cell + step, level), room_from(doorway.cell - step, level),
               [](const auto& one, const auto& other) { return one.size() < other.size(); });
  const levels::Grid& grid = level.grid();
  if (cells.size() > most_room_cells) {
    return grid.box_of(doorway.cell - Cell(0, 0, 1)).grown({grid.cell_metres(), 0, 0});
  }
  levels::Box room = grid.box_of(cells.front());
  for (const Cell cell : cells) {
    room = {glm::min(room.min, grid.box_of(cell).min), glm::max(room.max, grid.box_of(cell).max)};
  }
  return room;
}

/// A room is named once its door has been seen, and brightly once its inside has.
void draw_room_names(canvas::Canvas& canvas, const HudContext& context, const Exploration& explored,
                     const MapView& map_view) {
  std::vector<levels::Box> taken;
  for (std::size_t index = 0; index < context.level.doorways().size(); ++index) {
    const levels::Doorway& doorway = context.level.doorways()[index];
    const std::string& label = context.level.plan().doors[index].label;
    if (label.empty() || !explored.has_seen(doorway.cell)) continue;
    const levels::Box room = room_behind(doorway, context.level);
    const bool is_known = explored.has_seen(context.level.grid().cell_at(room.centre()));
    canvas::TextStyle style{
        14, is_known ? canvas::colours::bone : canvas::faded(canvas::colours::dim, 0.75F),
        canvas::Face::plain, canvas::Align::centre};
    const float width = (room.max.x - room.min.x) * map_view.units_per_metre() + 4;
    style.size = std::clamp(style.size * width / canvas.width_of(label, style), 10.5F, style.size);

    const canvas::Point centre = map_view.point_of(room.centre());
    const levels::Box extent =
        levels::Box::around({centre, 0}, {canvas.width_of(label, style) / 2, style.size / 2, 0});
    if (std::ranges::any_of(
            taken, [&](const levels::Box& other) { return levels::overlap(extent, other); }))
      continue;
    taken.push_back(extent);
    canvas.text(label, centre + canvas::Point(0, 0.36F * style.size), style);
  }
}

void draw_legend(canvas::Canvas& canvas, const HudContext& context, canvas::Point pen) {
  const auto next_sign = [&](std::string_view meaning) {
    pen.y += 28;
    canvas.text(meaning, pen + canvas::Point(28, 5), {15, canvas::colours::dim});
    return pen + canvas::Point(9, 0);
  };
  if (const levels::ObjectivePlan* objective = context.objective()) {
    const canvas::TextStyle style{17, canvas::colours::hint};
    draw_objective_sign(canvas, pen + canvas::Point(9, -6));
    canvas.paragraph(objective->text, pen + canvas::Point(28, 0), legend_width - 28, style);
    pen.y += canvas.height_of(objective->text, legend_width - 28, style);
  }
  draw_player_sign(canvas, next_sign("You"), {0, -1});
  draw_survivor_sign(canvas, {}, next_sign("Survivor"));
  for (const Item key : keys_to_show(context)) {
    draw_door_sign(canvas, {.lock = key}, context.rules,
                   next_sign("Needs the " + context.rules.of(key).name));
  }
  draw_door_sign(canvas, {.sealed = true}, context.rules, next_sign("Sealed"));
  const auto medkit = std::ranges::find(context.rules.items, ItemRole::medkit, &ItemRules::role);
  if (medkit != context.rules.items.end())
    draw_pickup_sign(canvas, medkit->look, next_sign(capitalised(medkit->name)));
  draw_pickup_sign(canvas, {}, next_sign("Something to take"));
}

/// All that is explored and the objective, with room for the names of rooms that lie beyond.
levels::Box mapped_area(const HudContext& context, const Exploration& explored) {
  const levels::Grid& grid = context.level.grid();
  levels::Box area = explored.bounds().value_or(levels::Box{context.gaze.feet, context.gaze.feet});
  if (const levels::ObjectivePlan* objective = context.objective()) {
    area = {glm::min(area.min, objective->position), glm::max(area.max, objective->position)};
  }
  area = area.grown(Vec3(5 * grid.cell_metres()));
  return {glm::max(area.min, Vec3(0)), glm::min(area.max, Vec3(grid.size()) * grid.cell_metres())};
}

}  // namespace

void draw_floor_map(canvas::Canvas& canvas, const HudContext& context,
                    const Exploration& explored) {
  constexpr float most_units_per_metre = 14;
  const canvas::Point size{std::min(canvas.size().x - legend_width - 3 * hud_margin, 800.0F),
                           canvas.size().y - 2 * hud_margin};
  const canvas::Point corner{(canvas.size().x - size.x - legend_width - hud_margin) / 2,
                             hud_margin};
  const levels::Box area = mapped_area(context, explored);
  const canvas::Point fit = size / (2.0F * canvas::Point(area.half_size().x, area.half_size().z));
  const MapView map_view(canvas, context, explored, {corner, size}, area.centre(),
                         std::min({fit.x, fit.y, most_units_per_metre}));
  canvas.rectangle({0, 0}, canvas.size(), canvas::colours::plate);
  canvas.rectangle(corner, size, canvas::colours::shade);
  map_view.draw_rooms();
  map_view.draw_doors();
  draw_room_names(canvas, context, explored, map_view);
  map_view.draw_pickups();
  map_view.draw_survivors();
  map_view.draw_objective();
  canvas.glow(map_view.point_of(context.gaze.feet),
              26 + 5 * std::sin(4 * context.timeline.seconds()),
              canvas::faded(canvas::colours::bone, 0.5F));
  map_view.draw_player();

  const canvas::TextStyle heading{23, canvas::colours::bone, canvas::Face::serif};
  const std::string& name = context.level.plan().name;
  const canvas::Point top = corner + canvas::Point(size.x + hud_margin, 26);
  canvas.paragraph(name, top, legend_width, heading);
  draw_legend(canvas, context,
              top + canvas::Point(0, canvas.height_of(name, legend_width, heading) + 20));
  draw_key_hint(canvas, {context.control_labels.label_of(settings::Toggle::map), "Close"},
                {top.x, corner.y + size.y - 26});
}

}  // namespace zombs::render::ui
