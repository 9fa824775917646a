#include "tools/editor/editor_menus.hpp"

#include <imgui.h>

#include "render/ui/gui/labels.hpp"
#include "tools/editor/field_widgets.hpp"

namespace zombs {
namespace {

std::string keys_of(const EditorCommand& command) {
  std::string keys = (command.modifiers & KMOD_CTRL) != 0 ? "Ctrl+" : "";
  if ((command.modifiers & KMOD_SHIFT) != 0) keys += "Shift+";
  return keys + SDL_GetKeyName(command.key);
}

}  // namespace

void show_menu_bar(const std::vector<EditorMenu>& menus) {
  if (!ImGui::BeginMainMenuBar()) return;
  const EditorCommand* chosen = nullptr;
  for (const EditorMenu& menu : menus) {
    if (!ImGui::BeginMenu(menu.title)) continue;
    for (const EditorCommand& command : menu.commands) {
      if (ImGui::MenuItem(literal_label(command.label).c_str(), keys_of(command).c_str(), false,
                          command.is_possible)) {
        chosen = &command;
      }
    }
    close_popup_on_escape();
    ImGui::EndMenu();
  }
  ImGui::EndMainMenuBar();
  if (chosen != nullptr) chosen->perform();
}

const EditorCommand* command_for(const std::vector<EditorMenu>& menus, SDL_Keysym key) {
  unsigned modifiers = 0;
  for (const unsigned either_side : {KMOD_CTRL, KMOD_SHIFT, KMOD_ALT}) {
    if ((key.mod & either_side) != 0) modifiers |= either_side;
  }
  for (const EditorMenu& menu : menus) {
    for (const EditorCommand& command : menu.commands) {
      const bool matches = command.key == key.sym && command.modifiers == modifiers;
      if (matches && command.key != SDLK_UNKNOWN && command.is_possible) return &command;
    }
  }
  return nullptr;
}

}  // namespace zombs
