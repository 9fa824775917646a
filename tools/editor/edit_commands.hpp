#pragma once

#include "tools/editor/editor_menus.hpp"
#include "tools/editor/workbench.hpp"

namespace zombs {

/// Undo and the clipboard, which outlasts the level so that things can be taken to another.
EditorMenu edit_menu(Workbench& bench, std::vector<Thing>& clipboard);
/// Turning and nudging the selection.
EditorMenu arrange_menu(Workbench& bench);

}  // namespace zombs
