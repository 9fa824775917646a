#pragma once

#include "tools/editor/editor_state.hpp"

namespace zombs::editor {

/// Four tabs: the selection's fields, the chain of objectives, the triggers, and the level's
/// settings.
class PropertyPanel {
public:
  explicit PropertyPanel(EditorState& state) : state_(state) {}

  /// Fills the current window.
  void show();

private:
  void show_selection();
  void show_fields(editing::EntityRef ref);
  void show_stairs(editing::EntityRef ref);
  void show_id(editing::EntityRef ref);
  void show_users(editing::EntityRef ref);
  /// The buttons and the list of a kind whose order matters. Returns the one that is selected.
  std::optional<editing::EntityRef> show_list(editing::EntityKind kind, const char* hint);
  void show_start_button();
  void show_settings(std::initializer_list<std::string_view> names);
  void show_size();

  EditorState& state_;
  std::vector<editing::EntityRef> last_selection_;
  bool is_selection_new_ = false;
  std::string type_search_;
  /// While an id is typed, each change starts from this draft. So the references to the thing are
  /// neither lost when the id is empty for a moment, nor mixed with those of another.
  std::optional<editing::LevelDraft> before_renaming_;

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
