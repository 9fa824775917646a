#pragma once

#include "render/ui/menu/menu_page.hpp"
#include "render/ui/title/game_choice.hpp"

namespace zombs {

/// A game that is being set up, alone or to be hosted. Its rows point into it.
class GameTerms {
public:
  /// `levels` are shipped names, such as `arena/cube`, or the paths of a user's files.
  explicit GameTerms(std::vector<std::string> levels, std::optional<std::uint32_t> bots = {});

  bool has_levels() const { return !levels_.empty(); }
  const std::string& level() const { return levels_.at(level_); }
  std::string level_caption() const;
  GameChoice choice() const;

  MenuRow level_row(MenuRow row);
  MenuRow difficulty_row();
  /// The sides, the bots and their skill, for terms that were given a number of bots.
  std::vector<MenuRow> match_rows();

private:
  std::vector<std::string> levels_;
  std::size_t level_ = 0;
  GameChoice choice_;
};

}  // namespace zombs
