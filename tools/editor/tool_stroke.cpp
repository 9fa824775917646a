#include "tools/editor/tool_stroke.hpp"

#include "levels/editing/edits.hpp"
#include "levels/editing/trigger_edits.hpp"
#include "tools/editor/picking.hpp"

namespace zombs::editor {
namespace {

std::string step_label(EditTool tool) {
  return std::string(tool == EditTool::select ? "move" : name_of(tool));
}

bool has_pickup(const editing::LevelDraft& draft, const std::string& item) {
  for (editing::EntityRef ref{editing::EntityKind::pickups}; draft.has(ref); ++ref.index) {
    if (draft[ref]["item"].text == item) return true;
  }
  return false;
}

}  // namespace

bool paints(EditTool tool) {
  return tool >= EditTool::brush && tool <= EditTool::fill;
}

bool draws_region(editing::EntityKind kind) {
  return kind == editing::EntityKind::regions || kind == editing::EntityKind::triggers;
}

ToolStroke::ToolStroke(EditorState& state, const PointerHit& at, Modifiers modifiers)
    : state_(state),
      tool_(state.tool),
      modifiers_(modifiers),
      before_(state.draft()),
      selected_before_(state.selection),
      first_(at),
      last_(at) {
  state.document.settle();
  state.notice = {};
  if (tool_ == EditTool::select) begin_selecting();
  if (tool_ == EditTool::place) place_stamp();
  drag(at);
}

void ToolStroke::begin_selecting() {
  std::vector<editing::EntityRef> refs = selected_before_;
  if (first_.far_corner) shaped_region_ = first_.entity = refs.front();
  if (!first_.entity || shaped_region_) return;
  const bool was_selected = state_.is_selected(*first_.entity);
  if (first_.entity->kind == editing::EntityKind::regions && !was_selected) {
    clicked_region_ = std::exchange(first_.entity, {});
    return;
  }
  if (!modifiers_.adds && !was_selected) refs.clear();
  refs.push_back(*first_.entity);
  if (modifiers_.adds && was_selected) std::erase(refs, *first_.entity);
  state_.select(std::move(refs));
}

void ToolStroke::place_stamp() {
  state_.selection.clear();
  if (!before_.contains(first_.cell)) return;
  const editing::EntityKind kind = state_.stamp.kind;
  const bool watches_thing = kind == editing::EntityKind::triggers && first_.entity &&
                             editing::can_be_watched(first_.entity->kind);
  if (draws_region(kind) && !watches_thing)
    shaped_region_ = {editing::EntityKind::regions, before_.count(editing::EntityKind::regions)};
  state_.edit(step_label(tool_), [&](editing::LevelDraft& draft) {
    state_.selection = {watches_thing
                            ? editing::add_trigger(draft, *first_.entity, state_.rules())
                            : editing::place(draft, state_.stamp, state_.snapped(first_.placement),
                                             state_.rules())};
  });
}

/// A corner goes to the nearest line of the snap, and a new region covers every square that the
/// drag has touched.
void ToolStroke::shape_region(editing::LevelDraft& draft) const {
  const float snap = state_.snap_metres();
  const Vec3 from = first_.far_corner.value_or(first_.placement.position);
  const Vec3 to = last_.placement.position;
  draft.change({&*shaped_region_, 1}, [&](editing::Entity& region) {
    if (first_.far_corner) {
      const Vec3 span = state_.snapped_offset(to) - from;
      const Vec3 way = glm::step(from, to) * 2.0F - 1.0F;
      return editing::shape_region(region, from, from + way * glm::max(span * way, snap));
    }
    const float metres = static_cast<float>(state_.height) * draft.cell_metres();
    region.set("size", editing::point_value(Vec3(metres)));
    editing::shape_region(region, glm::floor(glm::min(from, to) / snap) * snap,
                          (glm::floor(glm::max(from, to) / snap) + 1.0F) * snap);
  });
}

void ToolStroke::select_within_band() {
  const levels::Line corners = *band();
  const levels::Box box{glm::min(corners.from, corners.to), glm::max(corners.from, corners.to)};
  std::vector<editing::EntityRef> refs =
      modifiers_.adds ? selected_before_ : std::vector<editing::EntityRef>();
  for (const editing::EntityRef ref : before_.all_entities()) {
    if (!state_.is_on_plan(before_[ref])) continue;
    const Vec3 position = *before_[ref].position();
    if (levels::flattened(glm::clamp(position, box.min, box.max) - position, levels::level_up) ==
        Vec3(0)) {
      refs.push_back(ref);
    }
  }
  if (clicked_region_ && first_.cell == last_.cell) refs.push_back(*clicked_region_);
  state_.select(std::move(refs));
}

void ToolStroke::drag(const PointerHit& to) {
  const Cell previous = std::exchange(last_, to).cell;
  const editing::Paint paint{modifiers_.builds_walls ? levels::Fill::solid : state_.material,
                             state_.height};
  const Vec3 travel = to.placement.position - first_.placement.position;
  // All but the brush begin afresh from the draft as it was, so that a rectangle can shrink.
  editing::LevelDraft draft =
      tool_ == EditTool::brush || tool_ == EditTool::place ? state_.draft() : before_;
  if (shaped_region_) {
    // A click on a handle moves nothing.
    if (!first_.far_corner || travel != Vec3(0)) shape_region(draft);
    return state_.document.change(step_label(tool_), std::move(draft));
  }
  switch (tool_) {
    case EditTool::brush: editing::paint_line(draft, previous, to.cell, paint); break;
    case EditTool::rectangle: editing::paint_rectangle(draft, first_.cell, to.cell, paint); break;
    case EditTool::room: editing::paint_room(draft, first_.cell, to.cell, paint); break;
    case EditTool::fill: editing::flood(draft, to.cell, paint); break;
    case EditTool::route:
      state_.route_ends = {first_.placement.position, to.placement.position};
      break;
    case EditTool::select:
      if (band()) return select_within_band();
      editing::move_entities(draft, state_.selection,
                             state_.snapped_offset(levels::flattened(travel, levels::level_up)));
      break;
    case EditTool::place:
      // Dragging away from a thing that was just placed turns it to face that way.
      draft.change(state_.selection, [&](editing::Entity& entity) {
        const Vec3 way = levels::flattened(travel, entity.up());
        if (!entity.can_have("forward") || glm::length(way) < draft.cell_metres() / 2) return;
        entity.set("forward",
                   editing::point_value(levels::direction_of(levels::nearest_axis(way))));
      });
      break;
  }
  state_.document.change(step_label(tool_), std::move(draft));
}

void ToolStroke::finish() {
  const bool has_placed = tool_ == EditTool::place && !state_.selection.empty();
  if (has_placed && state_.snap != Snap::off) {
    state_.edit(step_label(tool_), [&](editing::LevelDraft& draft) {
      editing::snap_into_place(draft, state_.selection[0], state_.rules());
    });
  }
  state_.document.settle();
  if (!has_placed) return;
  if (state_.stamp.kind == editing::EntityKind::triggers)
    return begin_picking(state_, {Picking::Aim::commanded, state_.selection[0], {"send"}});
  const std::string lock = state_.stamp["lock"].text;
  if (lock.empty() || has_pickup(state_.draft(), lock)) return;
  editing::Entity key = editing::Entity::of(editing::EntityKind::pickups);
  key.set("item", editing::name_value(lock));
  state_.take_stamp(key.caption(state_.rules().names));
  state_.say("Now click where its key is to lie.");
}

void ToolStroke::cancel() {
  state_.document.change(step_label(tool_), before_);
  state_.selection = selected_before_;
}

std::optional<std::pair<Cell, Cell>> ToolStroke::rectangle() const {
  if (tool_ != EditTool::rectangle && tool_ != EditTool::room) return std::nullopt;
  return std::pair(glm::min(first_.cell, last_.cell), glm::max(first_.cell, last_.cell));
}

std::optional<levels::Line> ToolStroke::band() const {
  if (tool_ != EditTool::select || first_.entity) return std::nullopt;
  return levels::Line{first_.placement.position, last_.placement.position};
}

}  // namespace zombs::editor
