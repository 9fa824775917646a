#include "tools/editor/plan_view.hpp"

#include <cmath>

#include <fmt/core.h>

#include "tools/editor/editor_colours.hpp"
#include "tools/editor/picking.hpp"
#include "tools/editor/plan_triggers.hpp"

namespace zombs::editor {
namespace {

void draw_label(ImDrawList& canvas, ImVec2 at, const std::string& text) {
  const ImVec2 size = ImGui::CalcTextSize(text.c_str());
  at.x = std::min(at.x + 14, canvas.GetClipRectMax().x - size.x - 6);
  at.y = std::min(at.y + 14, canvas.GetClipRectMax().y - size.y - 4);
  canvas.AddRectFilled({at.x - 4, at.y - 2}, {at.x + size.x + 4, at.y + size.y + 2},
                       IM_COL32(0, 0, 0, 200), 3);
  canvas.AddText(at, selection_colour, text.c_str());
}

std::string describe_route(const std::optional<editing::PlannedRoute>& route, const Rules& rules) {
  if (!route) return "no route";
  std::string text = fmt::format("{:.1f} m", route->metres);
  if (route->gait == Gait::climb) text += ", by walls and ceilings";
  for (const editing::Access need : route->needs) {
    text += need.way == editing::Access::Way::objective ? ", past a sealed door"
                                                        : ", with the " + rules.of(need.key).name;
  }
  return text;
}

}  // namespace

void PlanView::show() {
  const ImVec2 corner = ImGui::GetCursorScreenPos();
  const ImVec2 room = ImGui::GetContentRegionAvail();
  const glm::vec2 size = glm::max(glm::vec2(room.x, room.y), 1.0F);
  ImGui::InvisibleButton("plan", {size.x, size.y},
                         ImGuiButtonFlags_MouseButtonLeft | ImGuiButtonFlags_MouseButtonRight |
                             ImGuiButtonFlags_MouseButtonMiddle);
  const bool is_hovered = ImGui::IsItemHovered();
  const ImVec2 mouse = ImGui::GetMousePos();
  navigate(size, glm::vec2(mouse.x - corner.x, mouse.y - corner.y) - size / 2.0F, is_hovered);
  scale_.points_per_metre = std::min(size.x, size.y) / metres_across_;
  scale_.origin = glm::vec2(corner.x, corner.y) + size / 2.0F -
                  glm::vec2(middle_.x, middle_.z) * scale_.points_per_metre;

  ImDrawList& canvas = *ImGui::GetWindowDrawList();
  const PlanSymbols symbols(state_, scale_, canvas);
  const PlanTriggers triggers(state_, scale_, canvas);
  if (is_hovered || stroke_) {
    PointerHit hit = hit_at(mouse, symbols);
    const bool selects = state_.tool == EditTool::select && !state_.picking && !hit.far_corner;
    if (const auto trigger = selects ? triggers.trigger_at(mouse) : std::nullopt)
      hit.entity = trigger;
    use_tool(hit, is_hovered);
  }
  draw_cells(canvas);
  symbols.draw_entities();
  triggers.draw();
  draw_route(canvas);
  if (is_hovered || stroke_) draw_cursor(canvas, symbols);
}

void PlanView::cancel_stroke() {
  if (stroke_) stroke_->cancel();
  stroke_.reset();
}

/// `pointer` is relative to the middle of the view.
void PlanView::navigate(glm::vec2 size, glm::vec2 pointer, bool is_hovered) {
  const float cell = state_.draft().cell_metres();
  const Vec3 extent = Vec3(state_.draft().size()) * cell;
  const float shorter = std::min(size.x, size.y);
  const float whole = 1.04F * shorter * std::max(extent.x / size.x, extent.z / size.y);
  if (std::exchange(fitted_to_, state_.draft().size()) != state_.draft().size()) {
    middle_ = extent / 2.0F;
    metres_across_ = whole;
  }
  if (const std::optional<Vec3> focus = std::exchange(state_.plan_focus, {})) {
    middle_ = *focus;
    metres_across_ = std::min(metres_across_, 28 * cell);
    return;
  }
  const ImGuiIO& io = ImGui::GetIO();
  const bool is_panning = io.MouseDown[ImGuiMouseButton_Middle] ||
                          (io.MouseDown[ImGuiMouseButton_Right] && !paints(state_.tool));
  if (ImGui::IsItemActive() && is_panning) {
    middle_ -= Vec3(io.MouseDelta.x, 0, io.MouseDelta.y) * (metres_across_ / shorter);
  }
  if (is_hovered && io.MouseWheel != 0) {
    const float across = std::clamp(metres_across_ * std::pow(0.8F, io.MouseWheel), 3 * cell,
                                    std::max(2 * whole, 3 * cell));
    // What is under the pointer stays there.
    middle_ += Vec3(pointer.x, 0, pointer.y) * ((metres_across_ - across) / shorter);
    metres_across_ = across;
  }
}

editing::Placement PlanView::foothold_in(Cell cell, Vec3 place) const {
  const editing::LevelDraft& draft = state_.draft();
  Axis up = levels::level_up;
  if (state_.tool == EditTool::place && state_.stamp.can_have("up") && !draft.is_solid(cell)) {
    const Vec3 off_middle = levels::flattened(place - draft.floor_of(cell), levels::level_up);
    if (state_.mounting == Mounting::ceiling) up = levels::opposite(levels::level_up);
    if (state_.mounting == Mounting::wall) up = levels::opposite(levels::nearest_axis(off_middle));
  }
  while (!draft.is_solid(cell) && !draft.is_solid(cell - levels::step_of(up)))
    cell -= levels::step_of(up);
  const Vec3 face = draft.floor_of(cell, up);
  place.y = face.y;
  place[levels::dimension_of(up)] = face[levels::dimension_of(up)];
  return {place, up};
}

PointerHit PlanView::hit_at(ImVec2 point, const PlanSymbols& symbols) const {
  const Vec3 place = scale_.in_level(point);
  Cell cell = state_.draft().cell_at(place);
  cell.y = state_.layer;
  return {cell, foothold_in(cell, place), symbols.entity_at(point), symbols.corner_opposite(point)};
}

void PlanView::use_tool(const PointerHit& hit, bool is_hovered) {
  const std::optional<PointerHit> before = std::exchange(state_.cursor, hit);
  const ImGuiIO& io = ImGui::GetIO();
  if (state_.picking && !stroke_) {
    if (is_hovered && ImGui::IsMouseClicked(ImGuiMouseButton_Left)) finish_picking(state_, hit);
    return;
  }
  if (!stroke_) {
    const bool builds_walls = ImGui::IsMouseClicked(ImGuiMouseButton_Right) && paints(state_.tool);
    if (is_hovered && (ImGui::IsMouseClicked(ImGuiMouseButton_Left) || builds_walls)) {
      stroke_.emplace(state_, hit, ToolStroke::Modifiers{builds_walls, io.KeyShift});
    }
    return;
  }
  if (before->placement.position != hit.placement.position) stroke_->drag(hit);
  if (io.MouseDown[ImGuiMouseButton_Left] || io.MouseDown[ImGuiMouseButton_Right]) return;
  const auto cells = stroke_->rectangle();
  const editing::LevelDraft& draft = state_.draft();
  if (paints(state_.tool) || (!state_.selection.empty() && !stroke_->band())) {
    state_.scene_focus = cells
                             ? (draft.floor_of(cells->first) + draft.floor_of(cells->second)) / 2.0F
                             : hit.placement.position;
  }
  stroke_->finish();
  stroke_.reset();
}

void PlanView::draw_cells(ImDrawList& canvas) {
  constexpr float least_ruled_points = 6;
  constexpr int cells_to_a_heavy_line = 5;
  const Cell size = state_.draft().size();
  const float cell = state_.draft().cell_metres();
  const ImVec2 first = scale_.on_screen(Vec3(0));
  const ImVec2 last = scale_.on_screen(Vec3(size) * cell);
  canvas.AddImage(gui_id_of(picture_.of(state_)), first, last);
  canvas.AddRect(first, last, IM_COL32(255, 255, 255, 70));
  if (cell * scale_.points_per_metre < least_ruled_points) return;
  for (int line = 1; line < std::max(size.x, size.z); ++line) {
    const ImU32 colour = IM_COL32(255, 255, 255, line % cells_to_a_heavy_line == 0 ? 30 : 12);
    const ImVec2 at = scale_.on_screen(Vec3(static_cast<float>(line) * cell));
    if (line < size.x) canvas.AddRectFilled({at.x, first.y}, {at.x + 1, last.y}, colour);
    if (line < size.z) canvas.AddRectFilled({first.x, at.y}, {last.x, at.y + 1}, colour);
  }
}

void PlanView::draw_route(ImDrawList& canvas) {
  if (!state_.route_ends || !state_.review || !state_.review->level) return;
  const levels::Line ends = *state_.route_ends;
  const auto is_same_cell = [&](Vec3 one, Vec3 other) {
    return state_.draft().cell_at(one) == state_.draft().cell_at(other);
  };
  if (!route_ || route_->review != state_.review || !is_same_cell(route_->ends.from, ends.from) ||
      !is_same_cell(route_->ends.to, ends.to)) {
    route_ = {state_.review, ends,
              editing::route_between(*state_.review->level, ends.from, ends.to)};
  }
  if (route_->found) {
    const std::vector<Vec3>& points = route_->found->points;
    for (std::size_t i = 1; i < points.size(); ++i) {
      canvas.AddLine(scale_.on_screen(points[i - 1]), scale_.on_screen(points[i]), route_colour,
                     2.5F);
    }
  }
  for (const Vec3 end : {ends.from, ends.to}) {
    canvas.AddCircleFilled(scale_.on_screen(end), 4, route_->found ? route_colour : fault_colour);
  }
  draw_label(canvas, scale_.on_screen(ends.to), describe_route(route_->found, state_.rules()));
}

void PlanView::draw_cursor(ImDrawList& canvas, const PlanSymbols& symbols) const {
  const PointerHit& cursor = *state_.cursor;
  const ImVec2 mouse = ImGui::GetMousePos();
  const auto outline = [&](Cell first, Cell last) {
    const float cell = state_.draft().cell_metres();
    canvas.AddRect(scale_.on_screen(Vec3(first) * cell), scale_.on_screen(Vec3(last + 1) * cell),
                   cursor_colour, 0, 0, 1.5F);
  };
  if (!stroke_) {
    outline(cursor.cell, cursor.cell);
    if (state_.tool == EditTool::place && !draws_region(state_.stamp.kind)) {
      editing::Entity ghost = state_.stamp;
      ghost.set("position", editing::point_value(state_.snapped(cursor.placement).position));
      symbols.draw_ghost(ghost);
    } else if (!paints(state_.tool) && state_.tool != EditTool::route && cursor.entity) {
      const editing::Entity& entity = state_.draft()[*cursor.entity];
      draw_label(canvas, mouse,
                 entity.kind == editing::EntityKind::triggers ? editing::summary_of(entity)
                                                              : entity.title(state_.rules().names));
    }
  } else if (const auto cells = stroke_->rectangle()) {
    outline(cells->first, cells->second);
    const Cell span = cells->second - cells->first + 1;
    draw_label(canvas, mouse, fmt::format("{} × {}", span.x, span.z));
  } else if (const std::optional<levels::Line> band = stroke_->band()) {
    canvas.AddRect(scale_.on_screen(glm::min(band->from, band->to)),
                   scale_.on_screen(glm::max(band->from, band->to)), selection_colour);
  }
}

}  // namespace zombs::editor
