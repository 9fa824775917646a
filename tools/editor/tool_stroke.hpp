#pragma once

#include "tools/editor/editor_state.hpp"

namespace zombs::editor {

/// One use of a tool, from the press of a button to its release. It is one step of undo, and its
/// effect is visible during the drag.
class ToolStroke {
public:
  struct Modifiers {
    bool builds_walls = false;  ///< Paint walls instead of the material.
    bool adds = false;          ///< Add to the selection.
  };

  ToolStroke(EditorState& state, const PointerHit& at, Modifiers modifiers);

  void drag(const PointerHit& to);
  void finish();
  void cancel();

  /// Its first and last cells, if the tool works on a rectangle of them.
  std::optional<std::pair<Cell, Cell>> rectangle() const;
  /// The corners of the selection box, if one is being dragged.
  std::optional<levels::Line> band() const;

private:
  void begin_selecting();
  void place_stamp();
  void select_within_band();
  void shape_region(editing::LevelDraft& draft) const;

  EditorState& state_;
  EditTool tool_;
  Modifiers modifiers_;
  editing::LevelDraft before_;
  std::vector<editing::EntityRef> selected_before_;
  PointerHit first_;
  PointerHit last_;
  std::optional<editing::EntityRef> shaped_region_;
  /// A drag from inside a region that is not selected draws a box, and only a click selects it.
  std::optional<editing::EntityRef> clicked_region_;
};

bool paints(EditTool tool);
/// Whether placing an entity of this kind drags out a region.
bool draws_region(editing::EntityKind kind);

}  // namespace zombs::editor
