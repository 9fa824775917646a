#pragma once

#include "render/editor/editor_menus.hpp"
#include "render/editor/workbench.hpp"

namespace zombs {

/// Undo and the clipboard, which outlasts the level so that things can be taken to another.
EditorMenu edit_menu(Workbench& bench, std::vector<Thing>& clipboard);
/// Turning and nudging the selection.
EditorMenu arrange_menu(Workbench& bench);

}  // namespace zombs
