#include "tools/editor/tool_stroke.hpp"

#include "levels/editing/edits.hpp"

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
  if (!first_.entity) return;
  const bool was_selected = state_.is_selected(*first_.entity);
  if (!modifiers_.adds && !was_selected) refs.clear();
  refs.push_back(*first_.entity);
  if (modifiers_.adds && was_selected) std::erase(refs, *first_.entity);
  state_.select(std::move(refs));
}

void ToolStroke::place_stamp() {
  state_.selection.clear();
  if (!before_.contains(first_.cell)) return;
  state_.edit(step_label(tool_), [&](editing::LevelDraft& draft) {
    state_.selection = {
        editing::place(draft, state_.stamp, state_.snapped(first_.placement), state_.rules())};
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
