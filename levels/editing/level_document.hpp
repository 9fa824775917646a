#pragma once

#include <filesystem>

#include "levels/editing/level_draft.hpp"
#include "levels/editing/level_source.hpp"

namespace zombs::editing {

inline constexpr std::size_t max_level_bytes = std::size_t{32} << 20U;

/// A level as it stood at one moment. It is cheap to copy, and safe to hand to another thread.
struct LevelRevision {
  Shared<LevelSource> source;
  LevelDraft draft;

  /// What its file would hold.
  std::string text() const { return source->rewritten(draft.file()); }
  bool is_copy_of(const LevelRevision& other) const { return draft.is_copy_of(other.draft); }
};

/// A level that is open for editing, with all that has been done to it.
class LevelDocument {
public:
  /// `origin` is what errors call the text. Rows with faults are repaired, and `warnings` says so.
  /// Throws BadInput if it is not TOML, or has no grid within the limits.
  LevelDocument(std::string text, const std::string& origin);

  static constexpr Cell usual_size{50, 2, 50};
  static constexpr float usual_cell_metres = 1.5F;
  /// A new level with these cells and no entities.
  static LevelDocument of(const levels::Grid& grid = {usual_size, usual_cell_metres});

  const LevelRevision& revision() const { return steps_[current_].revision; }
  const LevelDraft& draft() const { return revision().draft; }

  /// Makes a step that can be undone, unless nothing has changed. Until `settle`, further changes
  /// with the same label join it, as those of one stroke or one typed line should.
  void change(const std::string& label, LevelDraft draft);
  void settle() { is_settled_ = true; }

  /// The labels of the steps that these would take back or repeat, or else nothing.
  std::string_view undo_label() const { return steps_[current_].label; }
  std::string_view redo_label() const;
  void undo();
  void redo();

  bool is_modified() const { return !saved_ || !saved_->is_copy_of(revision()); }
  /// Call this when the text differs from the file at `path`.
  void mark_modified() { saved_.reset(); }
  /// Throws BadInput on failure, and then leaves the old file intact.
  void save_as(const std::filesystem::path& file);

  std::filesystem::path path;         ///< Empty until it has a file of its own.
  std::string name = "untitled";      ///< The name to show while it has no file.
  std::vector<std::string> warnings;  ///< What was repaired or left out on opening it.

private:
  struct Step {
    std::string label;
    LevelRevision revision;
  };

  std::vector<Step> steps_;
  std::size_t current_ = 0;
  bool is_settled_ = true;
  std::optional<LevelRevision> saved_;
};

}  // namespace zombs::editing
