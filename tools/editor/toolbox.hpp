#pragma once

#include "tools/editor/editor_state.hpp"

namespace zombs::editor {

/// The key that selects each tool.
inline constexpr std::string_view tool_keys = "VBROFPM";

/// The tools, the layer, and the materials or things to use.
class Toolbox {
public:
  explicit Toolbox(EditorState& state) : state_(state) {}

  /// Fills the current window.
  void show();
  /// Sends what is typed next to the search for a thing to place.
  void begin_search();

private:
  void show_tools();
  void show_overlay();
  void show_materials();
  void show_palette();

  EditorState& state_;
  std::string search_;
  bool wants_search_ = false;
};

}  // namespace zombs::editor
