#pragma once

#include "tools/editor/editor_state.hpp"

namespace zombs::editor {

/// Three tabs: the selection's fields, the chain of objectives, and the level's settings.
class PropertyPanel {
public:
  explicit PropertyPanel(EditorState& state) : state_(state) {}

  /// Fills the current window.
  void show();

private:
  void show_selection();
  void show_fields(editing::EntityRef ref);
  void show_stairs(editing::EntityRef ref);
  void show_objectives();
  void show_settings(std::initializer_list<std::string_view> names);
  void show_size();

  EditorState& state_;
  std::vector<editing::EntityRef> last_selection_;
  bool is_selection_new_ = false;

  /// The level's size and cell size as they are being typed, and the values that they started from.
  struct Resizing {
    Cell from{};
    float from_metres = 0;
    Cell size{};
    float metres = 0;
    Cell shift{};
  } resizing_;
};

}  // namespace zombs::editor
