#pragma once

#include "levels/editing/autosave.hpp"
#include "tools/editor/dialogs.hpp"
#include "tools/editor/editor_menus.hpp"
#include "tools/editor/workbench.hpp"

namespace zombs {

struct EditorFolders {
  std::filesystem::path levels;     ///< The user's own, where a new level is saved.
  std::filesystem::path autosaves;  ///< With none, there are none.
  std::filesystem::path shipped;    ///< A level from in here is saved as a copy.
};

/// All that the editor does with one level's files. It lets no work be lost without a question.
class Filing {
public:
  /// Offers what an earlier editor left unsaved of this level.
  Filing(Workbench& bench, const EditorFolders& folders, Dialogs& dialogs);

  EditorMenu menu();
  void close();

  /// `text` is that of the document as it stands, or lately stood.
  void autosave(const std::string& text);

  /// Where the level's file is, or will be.
  std::filesystem::path folder() const;

  // What was asked for, once any question about it has been answered.
  std::optional<LevelDocument> successor;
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
  /// Returns whether it threw no BadInput. If it did, that is reported.
  bool succeeds(const std::string& title, const Then& action);

  Workbench& bench_;
  const EditorFolders& folders_;
  Dialogs& dialogs_;
  std::optional<Autosave> autosave_;
  bool is_offering_recovery_ = false;
  std::filesystem::file_time_type written_at_;  ///< Of the file, when it was opened or last saved.
};

}  // namespace zombs
