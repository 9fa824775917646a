#include "tools/editor/editor_menus.hpp"

#include <fmt/core.h>
#include <imgui.h>

#include "levels/editing/references.hpp"
#include "render/ui/gui/gui.hpp"
#include "tools/editor/field_widgets.hpp"

namespace zombs::editor {
namespace {

std::string keys_of(const EditorCommand& command) {
  std::string keys = (command.modifiers & KMOD_CTRL) != 0 ? "Ctrl+" : "";
  if ((command.modifiers & KMOD_SHIFT) != 0) keys += "Shift+";
  return keys + SDL_GetKeyName(command.key);
}

std::vector<editing::Entity> selected_entities(const EditorState& state) {
  std::vector<editing::Entity> entities;
  entities.reserve(state.selection.size());
  for (const editing::EntityRef ref : state.selection) entities.push_back(state.draft()[ref]);
  return entities;
}

void delete_selection(EditorState& state) {
  state.edit("delete", [&](editing::LevelDraft& draft) {
    editing::remove_entities(draft, std::exchange(state.selection, {}));
  });
}

/// The first thing lands under the cursor, and the rest keep their places relative to it.
void paste_at_cursor(EditorState& state, std::span<const editing::Entity> entities) {
  const editing::LevelDraft& draft = state.draft();
  const Vec3 first = entities.front().position().value_or(Vec3(0));
  Vec3 offset = state.snapped_offset(
      levels::flattened(state.cursor->placement.position - first, levels::level_up));
  if (!state.is_on_plan(entities.front())) {
    offset.y = static_cast<float>(state.layer - draft.cell_at(first, entities.front().up()).y) *
               draft.cell_metres();
  }
  if (!entities.front().position()) offset = Vec3(0);  // A trigger has no place of its own.
  state.edit("paste", [&](editing::LevelDraft& next) {
    state.select(editing::paste(next, entities, offset));
  });
}

/// The selection is a list of indices, so it is stale once the lists have changed.
void travel(EditorState& state, void (editing::LevelDocument::*step)()) {
  const std::size_t count = state.draft().all_entities().size();
  (state.document.*step)();
  state.picking.reset();
  if (state.draft().all_entities().size() != count) state.selection.clear();
}

}  // namespace

void show_menu_bar(const std::vector<EditorMenu>& menus) {
  if (!ImGui::BeginMainMenuBar()) return;
  const EditorCommand* chosen = nullptr;
  for (const EditorMenu& menu : menus) {
    if (!ImGui::BeginMenu(menu.title)) continue;
    for (const EditorCommand& command : menu.commands) {
      if (ImGui::MenuItem(render::ui::literal_label(command.label).c_str(),
                          keys_of(command).c_str(), false, command.is_enabled)) {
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
      if (matches && command.key != SDLK_UNKNOWN && command.is_enabled) return &command;
    }
  }
  return nullptr;
}

EditorMenu edit_menu(EditorState& state, std::vector<editing::Entity>& clipboard) {
  const editing::LevelDocument& document = state.document;
  const bool has_selection = !state.selection.empty();
  const auto redo = [&] { travel(state, &editing::LevelDocument::redo); };
  const auto copy = [&] { clipboard = selected_entities(state); };
  const auto cut = [&state, copy] {
    copy();
    delete_selection(state);
  };
  const auto select_all = [&] {
    state.selection = state.draft().all_entities();
    std::erase_if(state.selection,
                  [&](editing::EntityRef ref) { return !state.is_on_plan(state.draft()[ref]); });
  };
  const auto let_go = [&] {
    if (state.picking) return state.picking.reset();
    state.selection.clear();
    state.route_ends.reset();
    state.notice = {};
    state.tool = EditTool::select;
  };
  return {
      "Edit",
      {{fmt::format("Undo {}", document.undo_label()), SDLK_z, KMOD_CTRL,
        [&] { travel(state, &editing::LevelDocument::undo); }, !document.undo_label().empty()},
       {fmt::format("Redo {}", document.redo_label()), SDLK_y, KMOD_CTRL, redo,
        !document.redo_label().empty()},
       {"Cut", SDLK_x, KMOD_CTRL, cut, has_selection},
       {"Copy", SDLK_c, KMOD_CTRL, copy, has_selection},
       {"Paste at the cursor", SDLK_v, KMOD_CTRL, [&] { paste_at_cursor(state, clipboard); },
        !clipboard.empty() && state.cursor},
       {"Duplicate at the cursor", SDLK_d, KMOD_CTRL,
        [&] { paste_at_cursor(state, selected_entities(state)); }, has_selection && state.cursor},
       {"Delete", SDLK_DELETE, 0, [&] { delete_selection(state); }, has_selection},
       {"Select all", SDLK_a, KMOD_CTRL, select_all},
       {"Select nothing", SDLK_ESCAPE, 0, let_go}}};
}

EditorMenu arrange_menu(EditorState& state) {
  const auto turning = [&](const char* label, unsigned modifiers, float degrees) {
    return EditorCommand{label, SDLK_t, modifiers, [&state, degrees] {
                           if (state.tool == EditTool::place)
                             return editing::turn(state.stamp, -degrees);
                           state.edit("turn", [&](editing::LevelDraft& draft) {
                             draft.change(state.selection, [&](editing::Entity& entity) {
                               editing::turn(entity, -degrees);
                             });
                           });
                         }};
  };
  const auto nudging = [&](const char* label, SDL_Keycode key, unsigned modifiers, Axis way) {
    return EditorCommand{label, key, modifiers,
                         [&state, way] {
                           const Vec3 offset = levels::direction_of(way) * state.snap_metres();
                           state.edit("move", [&](editing::LevelDraft& draft) {
                             editing::move_entities(draft, state.selection, offset);
                           });
                         },
                         !state.selection.empty()};
  };
  return {"Arrange",
          {turning("Turn by 90°", 0, 90), turning("Turn by 15°", KMOD_SHIFT, 15),
           nudging("Move north", SDLK_UP, 0, Axis::minus_z),
           nudging("Move south", SDLK_DOWN, 0, Axis::plus_z),
           nudging("Move west", SDLK_LEFT, 0, Axis::minus_x),
           nudging("Move east", SDLK_RIGHT, 0, Axis::plus_x),
           nudging("Raise", SDLK_UP, KMOD_SHIFT, Axis::plus_y),
           nudging("Lower", SDLK_DOWN, KMOD_SHIFT, Axis::minus_y)}};
}

}  // namespace zombs::editor
