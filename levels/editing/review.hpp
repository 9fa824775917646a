#pragma once

#include "levels/editing/level_document.hpp"
#include "levels/editing/reach.hpp"

namespace zombs {

/// What a review must know of the game, and cannot from here.
struct GameKnowledge {
  Shared<Rules> rules;
  /// Where the first player begins, and with what.
  std::function<std::optional<SpawnPlayer>(const Level&)> first_start;
  /// The file of a level that is named in another's, which is in `folder`. Throws BadInput.
  std::function<std::filesystem::path(const std::string& name, const std::filesystem::path& folder)>
      find_level;
};

struct DraftProblem {
  enum class Weight {
    fault,     ///< The game refuses the level.
    dead_end,  ///< It plays, but cannot be finished.
    warning
  };

  std::string text;
  Weight weight = Weight::fault;
  std::optional<ThingRef> thing;
};

/// What `zombs level check` finds in an edition's text, and what the overlays show of it.
struct Review {
  Edition edition;
  std::string text;
  Shared<Level> level;  ///< As much as can be built. Null if the text is past a limit.
  std::optional<SpawnPlayer> start;
  std::vector<DraftProblem> problems;
  std::vector<std::uint32_t> areas;
  std::vector<Access> access;
};

/// `folder` is where its file is, or will be.
Review review_edition(const Edition& edition, const std::filesystem::path& folder,
                      const GameKnowledge& game);

}  // namespace zombs
