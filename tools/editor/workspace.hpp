#pragma once

#include "tools/editor/background_review.hpp"
#include "tools/editor/level_editor.hpp"
#include "tools/editor/plan_view.hpp"
#include "tools/editor/property_panel.hpp"
#include "tools/editor/scene_view.hpp"
#include "tools/editor/toolbox.hpp"

namespace zombs::editor {

/// The part of the editor that belongs to one level. It is made anew when another is opened.
class Workspace {
public:
  /// The part that is kept from one level to the next.
  struct Persistent {
    editing::ValidationContext game;
    EditorFolders folders;
    LevelPreview preview;
    std::vector<editing::Entity> clipboard;
    Dialogs dialogs;
    bool is_scene_large = false;
  };

  Workspace(Persistent& persistent, editing::LevelDocument document);

  /// Builds one frame of Dear ImGui.
  void show(const render::ui::InputQueue& input, bool will_be_seen);
  /// Brings the review and the autosave up to date with the edits. Returns whether there is a new
  /// review.
  bool update_review();

  bool is_checking() const { return review_.is_busy(); }
  bool is_moving() const { return scene_.is_flying(); }
  EditorState& state() { return state_; }
  LevelFiles& files() { return files_; }
  std::optional<Playtest> take_playtest() { return std::exchange(playtest_, {}); }

private:
  std::vector<EditorMenu> menus();
  EditorMenu tool_menu();
  EditorMenu view_menu();
  void handle_key(const SDL_KeyboardEvent& press);
  void ask_to_play(bool from_cursor);

  Persistent& persistent_;
  EditorState state_;
  LevelFiles files_;
  BackgroundReview review_;
  PlanView plan_{state_};
  SceneView scene_;
  Toolbox toolbox_{state_};
  PropertyPanel properties_{state_};
  std::optional<Playtest> playtest_;
};

}  // namespace zombs::editor
