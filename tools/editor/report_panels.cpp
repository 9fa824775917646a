#include "tools/editor/report_panels.hpp"

#include <fmt/core.h>

#include "tools/editor/editor_colours.hpp"
#include "tools/editor/picking.hpp"

namespace zombs::editor {
namespace {

std::string advice_on_tool(const EditorState& state) {
  switch (state.tool) {
    case EditTool::select:
      return "Click a thing, or drag round several. Drag to move; T turns; Delete removes.";
    case EditTool::brush: return "Drag to paint. The right button builds walls.";
    case EditTool::rectangle: return "Drag a rectangle. The right button builds walls.";
    case EditTool::room: return "Drag the inside of a room. It gets walls all round.";
    case EditTool::fill: return "Click to fill all of one material, as far as the doors.";
    case EditTool::route: return "Drag from one place to another.";
    case EditTool::place: break;
  }
  if (state.stamp.kind == editing::EntityKind::regions) return "Drag out a region.";
  if (state.stamp.kind == editing::EntityKind::triggers)
    return "Click a thing, a region or an objective to wait for, or drag out a new region.";
  return fmt::format("Click to place: {}. Drag on to turn it.",
                     state.stamp.caption(state.rules().names));
}

bool problem_row(const std::string& text, ImU32 colour) {
  ImGui::PushStyleColor(ImGuiCol_Text, colour);
  ImGui::PushID(&text);
  const bool is_clicked = ImGui::Selectable("##row");
  const bool is_hovered = ImGui::IsItemHovered();
  ImGui::SameLine(ImGui::GetStyle().WindowPadding.x);
  ImGui::TextUnformatted(text.c_str());
  if (is_hovered && ImGui::GetItemRectSize().x > ImGui::GetWindowContentRegionMax().x) {
    ImGui::SetTooltip("%s", text.c_str());
  }
  ImGui::PopID();
  ImGui::PopStyleColor();
  return is_clicked;
}

}  // namespace

void show_problems(EditorState& state) {
  if (!state.review) return ImGui::TextDisabled("Checking…");
  const Shared<editing::ValidationReport> review = state.review;
  if (review->problems.empty()) {
    ImGui::TextColored({0.5F, 0.85F, 0.55F, 1},
                       "No problems: every key and objective can be reached in order.");
  }
  for (const editing::LevelProblem& problem : review->problems) {
    if (problem_row(problem.text, packed_colour_of(problem.severity)) && problem.entity)
      state.go_to(*problem.entity);
  }
  for (const std::string& warning : state.document.warnings) {
    problem_row(warning, ImGui::GetColorU32(ImGuiCol_TextDisabled));
  }
}

void show_status(const EditorState& state) {
  const std::string notice =
      state.notice.text.empty() && state.picking ? advice_for(*state.picking) : state.notice.text;
  ImGui::PushStyleColor(ImGuiCol_Text, state.notice.is_bad ? fault_colour
                                       : !notice.empty()
                                           ? cursor_colour
                                           : ImGui::GetColorU32(ImGuiCol_TextDisabled));
  ImGui::TextUnformatted((notice.empty() ? advice_on_tool(state) : notice).c_str());
  ImGui::PopStyleColor();
  if (!state.cursor || state.notice.is_bad) return;
  const Cell cell = state.cursor->cell;
  const Vec3 place = state.snapped(state.cursor->placement).position;
  const std::string where = fmt::format("cell {}, {}, {}     [{:.2f}, {:.2f}, {:.2f}] m", cell.x,
                                        cell.y, cell.z, place.x, place.y, place.z);
  ImGui::SameLine(ImGui::GetWindowContentRegionMax().x - ImGui::CalcTextSize(where.c_str()).x);
  ImGui::TextDisabled("%s", where.c_str());
}

}  // namespace zombs::editor
