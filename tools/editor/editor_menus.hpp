#pragma once

#include <functional>
#include <string>
#include <vector>

#include <SDL_events.h>

#include "tools/editor/editor_state.hpp"

namespace zombs::editor {

/// A command of the editor, with its menu entry and its shortcut.
struct EditorCommand {
  std::string label;
  SDL_Keycode key = SDLK_UNKNOWN;
  unsigned modifiers = 0;  ///< Any of KMOD_CTRL and KMOD_SHIFT.
  std::function<void()> perform;
  bool is_enabled = true;
};

struct EditorMenu {
  const char* title;
  std::vector<EditorCommand> commands;
};

void show_menu_bar(const std::vector<EditorMenu>& menus);
/// The command that a key is bound to, or null if there is none or it is disabled.
const EditorCommand* command_for(const std::vector<EditorMenu>& menus, SDL_Keysym key);

/// The menu for undo and the clipboard. The clipboard outlasts the level, so that things can be
/// pasted into another.
EditorMenu edit_menu(EditorState& state, std::vector<editing::Entity>& clipboard);
/// The menu for turning and nudging the selection.
EditorMenu arrange_menu(EditorState& state);

}  // namespace zombs::editor
