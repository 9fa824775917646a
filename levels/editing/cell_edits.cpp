#include "levels/editing/edits.hpp"

namespace zombs::editing {
namespace {

levels::Grid cells_of(const LevelDraft& draft, Cell size, Cell shift, float cell_metres) {
  levels::Grid grid(size, cell_metres);
  levels::for_each_cell(Cell(0), size - 1,
                        [&](Cell cell) { grid.set(cell, draft.fill(cell - shift)); });
  return grid;
}

void move_everything(LevelDraft& draft, const std::function<Vec3(Vec3)>& map) {
  draft.change(draft.all_entities(), [&](Entity& entity) { entity.move_all(map); });
}

}  // namespace

void paint_rectangle(LevelDraft& draft, Cell corner, Cell other_corner, Paint paint) {
  other_corner.y = corner.y + paint.height - 1;
  draft.paint(corner, other_corner, paint.fill);
}

void paint_line(LevelDraft& draft, Cell from, Cell to, Paint paint) {
  const Cell span = glm::abs(to - from);
  const Cell step = glm::sign(to - from);
  paint_rectangle(draft, from, from, paint);
  for (Cell gone(0); gone.x < span.x || gone.z < span.z;) {
    const bool lags_in_x = (2 * gone.x + 1) * span.z < (2 * gone.z + 1) * span.x;
    ++(lags_in_x ? gone.x : gone.z);
    paint_rectangle(draft, from + gone * step, from + gone * step, paint);
  }
}

void paint_room(LevelDraft& draft, Cell corner, Cell other_corner, Paint paint) {
  constexpr Cell wall{1, 0, 1};
  paint_rectangle(draft, glm::min(corner, other_corner) - wall,
                  glm::max(corner, other_corner) + wall, {levels::Fill::solid, paint.height});
  paint_rectangle(draft, corner, other_corner, paint);
}

void flood(LevelDraft& draft, Cell seed, Paint paint) {
  const levels::Fill old = draft.fill(seed);
  const int width = draft.size().x;
  std::vector<bool> is_done(width * draft.size().z);
  for (const EntityRef ref : draft.all_entities()) {
    if (!fills_a_gap(ref.kind)) continue;
    const Cell cell = draft.cell_at(draft[ref].position().value_or(Vec3(-1)));
    if (draft.contains(cell) && cell.y == seed.y && cell != seed) {
      is_done[cell.z * width + cell.x] = true;
    }
  }
  const auto is_due = [&](Cell cell) {
    return draft.contains(cell) && !is_done[cell.z * width + cell.x] && draft.fill(cell) == old;
  };
  // A run at a time, because painting copies the row.
  for (std::vector<Cell> seeds{seed}; !seeds.empty();) {
    Cell first = seeds.back();
    Cell last = first;
    seeds.pop_back();
    if (!is_due(first)) continue;
    while (is_due(first - Cell(1, 0, 0))) --first.x;
    while (is_due(last + Cell(1, 0, 0))) ++last.x;
    levels::for_each_cell(first, last, [&](Cell cell) {
      is_done[cell.z * width + cell.x] = true;
      for (const Cell beside : {cell - Cell(0, 0, 1), cell + Cell(0, 0, 1)}) {
        if (is_due(beside)) seeds.push_back(beside);
      }
    });
    paint_rectangle(draft, first, last, paint);
  }
}

void resize(LevelDraft& draft, Cell size, Cell shift) {
  const Vec3 offset = Vec3(shift) * draft.cell_metres();
  draft.set_cells(cells_of(draft, size, shift, draft.cell_metres()));
  move_everything(draft, [&](Vec3 place) { return place + offset; });
}

void rescale(LevelDraft& draft, float cell_metres) {
  const float factor = cell_metres / draft.cell_metres();
  draft.set_cells(cells_of(draft, draft.size(), Cell(0), cell_metres));
  move_everything(draft, [&](Vec3 place) { return place * factor; });
  draft.change(draft.all_entities(), [&](Entity& entity) {
    const std::optional<Vec3> size = point_in(entity["size"]);
    if (entity.kind == EntityKind::regions && size) entity.set("size", point_value(*size * factor));
  });
}

}  // namespace zombs::editing
