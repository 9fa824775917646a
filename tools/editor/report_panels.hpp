#pragma once

// The list of problems and the status bar. Each fills the current window.

#include "tools/editor/editor_state.hpp"

namespace zombs::editor {

void show_problems(EditorState& state);
/// Shows where the cursor is, and the last notice or else a hint for the tool.
void show_status(const EditorState& state);

}  // namespace zombs::editor
