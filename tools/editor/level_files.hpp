#pragma once

#include "levels/editing/autosave.hpp"
#include "tools/editor/dialogs.hpp"
#include "tools/editor/editor_menus.hpp"
#include "tools/editor/editor_state.hpp"

namespace zombs::editor {

struct EditorFolders {
  std::filesystem::path levels;     ///< The user's own, where a new level is saved.
  std::filesystem::path autosaves;  ///< If it is empty, nothing is autosaved.
  std::filesystem::path shipped;    ///< A level from in here is saved as a copy.
};

/// Opens, saves, autosaves and exports one level. It always asks before any work is lost.
class LevelFiles {
public:
  /// Offers to recover this level's autosave, if an earlier run left one.
  LevelFiles(EditorState& state, const EditorFolders& folders, Dialogs& dialogs);

  EditorMenu menu();
  void close();

  /// `text` is the document's text, which may be a few edits old.
  void autosave(const std::string& text);

  /// Where the level's file is, or will be.
  std::filesystem::path folder() const;

  // These are set once the user has answered any question about unsaved work.
  std::optional<editing::LevelDocument> next_document;
  bool is_closed = false;

private:
  using Then = std::function<void()>;

  void claim_autosave();
  void offer_recovery();
  void leave(const Then& then);
  void open_another();
  /// Asks which layers are walls if it is a Tiled map that does not say. Throws BadInput.
  void open(const std::filesystem::path& file, std::span<const std::string> walls);
  void save(const Then& then);
  void save_as(const Then& then);
  void write(const std::filesystem::path& file, const Then& then);
  void export_map();
  void ask_before_replacing(const std::filesystem::path& file, const Then& then);
  /// Runs the action, and returns whether it succeeded. A BadInput is reported in a dialog.
  bool succeeds(const std::string& title, const Then& action);

  EditorState& state_;
  const EditorFolders& folders_;
  Dialogs& dialogs_;
  std::optional<editing::Autosave> autosave_;
  bool is_offering_recovery_ = false;
  std::filesystem::file_time_type written_at_;  ///< The file's time when opened or last saved.
};

}  // namespace zombs::editor
