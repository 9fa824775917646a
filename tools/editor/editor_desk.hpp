#pragma once

#include "tools/editor/level_editor.hpp"
#include "tools/editor/plan_view.hpp"
#include "tools/editor/property_panel.hpp"
#include "tools/editor/reviewer.hpp"
#include "tools/editor/scene_view.hpp"
#include "tools/editor/toolbox.hpp"

namespace zombs {

/// All of the editor that belongs to one level, and is made anew for the next.
class EditorDesk {
public:
  /// What outlasts a level.
  struct Fittings {
    GameKnowledge game;
    EditorFolders folders;
    LevelPreview preview;
    std::vector<Thing> clipboard;
    Dialogs dialogs;
    bool is_scene_large = false;
  };

  EditorDesk(Fittings& fittings, LevelDocument document);

  /// One frame of Dear ImGui.
  void show(const InputQueue& input, bool will_be_seen);
  /// Keeps the review and the autosave up with the edits. Returns whether there is a new review.
  bool keep_up();

  bool is_checking() const { return reviewer_.is_busy(); }
  bool is_moving() const { return scene_.is_flying(); }
  Workbench& bench() { return bench_; }
  Filing& filing() { return filing_; }
  std::optional<Playtest> take_playtest() { return std::exchange(playtest_, {}); }

private:
  std::vector<EditorMenu> menus();
  EditorMenu tool_menu();
  EditorMenu view_menu();
  void handle_key(const SDL_KeyboardEvent& press);
  void ask_to_play(bool from_cursor);

  Fittings& fittings_;
  Workbench bench_;
  Filing filing_;
  Reviewer reviewer_;
  PlanView plan_{bench_};
  SceneView scene_;
  Toolbox toolbox_{bench_};
  PropertyPanel properties_{bench_};
  std::optional<Playtest> playtest_;
};

}  // namespace zombs
