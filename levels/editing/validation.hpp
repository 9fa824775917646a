#pragma once

#include "levels/editing/field_path.hpp"
#include "levels/editing/level_document.hpp"
#include "levels/editing/reachability.hpp"

namespace zombs::editing {

/// What validation needs from the layers above this one.
struct ValidationContext {
  Shared<Rules> rules;
  /// Where the first player begins, and with what.
  std::function<std::optional<SpawnPlayer>(const levels::Level&)> first_start;
  /// The file of a level that is named in another's, which is in `folder`. Throws BadInput.
  std::function<std::filesystem::path(const std::string& name, const std::filesystem::path& folder)>
      find_level;
};

struct LevelProblem {
  enum class Severity {
    fault,     ///< The game refuses the level.
    dead_end,  ///< It plays, but cannot be finished.
    warning
  };

  std::string text;
  Severity severity = Severity::fault;
  std::optional<EntityRef> entity;
  FieldPath field;  ///< Of the entity. It is empty for a problem of the whole.

  /// The text without its line, column and key.
  std::string cause() const;
};

/// What `zombs level check` finds in a revision's text, and the data for the editor's overlays.
struct ValidationReport {
  LevelRevision revision;
  std::string text;
  Shared<levels::Level> level;  ///< As much as can be built. Null if the text is past a limit.
  std::optional<SpawnPlayer> start;
  std::vector<LevelProblem> problems;
  std::vector<std::uint32_t> areas;
  std::vector<Access> access;
};

/// `folder` is where its file is, or will be.
ValidationReport validate_revision(const LevelRevision& revision,
                                   const std::filesystem::path& folder,
                                   const ValidationContext& game);

}  // namespace zombs::editing
