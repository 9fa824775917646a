#pragma once

#include <functional>
#include <string>
#include <vector>

#include <SDL_events.h>

namespace zombs {

/// Something that the editor does, with its row in a menu and its key.
struct EditorCommand {
  std::string label;
  SDL_Keycode key = SDLK_UNKNOWN;
  unsigned modifiers = 0;  ///< Of KMOD_CTRL and KMOD_SHIFT.
  std::function<void()> perform;
  bool is_possible = true;
};

struct EditorMenu {
  const char* title;
  std::vector<EditorCommand> commands;
};

void show_menu_bar(const std::vector<EditorMenu>& menus);
/// The command that a key stands for, if any does and is possible.
const EditorCommand* command_for(const std::vector<EditorMenu>& menus, SDL_Keysym key);

}  // namespace zombs
