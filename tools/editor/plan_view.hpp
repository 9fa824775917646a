#pragma once

#include "tools/editor/plan_symbols.hpp"
#include "tools/editor/plan_texture.hpp"
#include "tools/editor/tool_stroke.hpp"

namespace zombs::editor {

/// One layer of the level from above, on which the tools are used.
class PlanView {
public:
  explicit PlanView(EditorState& state) : state_(state) {}

  /// Fills the current window.
  void show();

  bool is_in_stroke() const { return stroke_.has_value(); }
  void cancel_stroke();
  /// Brings the whole level into view.
  void fit() { fitted_to_.reset(); }

private:
  struct Route {
    Shared<editing::ValidationReport> review;
    levels::Line ends;
    std::optional<editing::PlannedRoute> found;
  };

  void navigate(glm::vec2 size, glm::vec2 pointer, bool is_hovered);
  PointerHit hit_at(ImVec2 point, const PlanSymbols& symbols) const;
  editing::Placement foothold_in(Cell cell, Vec3 place) const;
  void use_tool(const PointerHit& hit, bool is_hovered);

  void draw_cells(ImDrawList& canvas);
  void draw_route(ImDrawList& canvas);
  void draw_cursor(ImDrawList& canvas, const PlanSymbols& symbols) const;

  EditorState& state_;
  PlanTexture picture_;
  std::optional<Cell> fitted_to_;
  Vec3 middle_{};            ///< The place in the middle of the view.
  float metres_across_ = 1;  ///< The view's shorter side.
  PlanScale scale_;
  std::optional<ToolStroke> stroke_;
  std::optional<Route> route_;
};

}  // namespace zombs::editor
