#pragma once

#include <optional>
#include <string>

#include "messages/values/values.hpp"
#include "render/ui/menu/menu_page.hpp"

namespace zombs::render::ui {

/// The options for hosting or joining a multiplayer game.
struct MultiplayerChoice {
  std::string name;
  std::string password;
  std::string address;      ///< To join.
  bool is_private = false;  ///< It is hosted for this machine alone.
};

/// A game that was chosen at the title.
struct GameChoice {
  std::string level;  ///< Or a save. Empty for a game that is joined.
  Difficulty difficulty = Difficulty::normal;
  std::optional<std::uint32_t> bots;
  Skill skill = Skill::normal;
  bool teams = false;
  std::optional<MultiplayerChoice> multiplayer;
};

/// A game that is being set up, alone or to be hosted. Its rows point into it.
class GameSetup {
public:
  /// `levels` are shipped names, such as `arena/cube`, or the paths of a user's files.
  explicit GameSetup(std::vector<std::string> levels, std::optional<std::uint32_t> bots = {});

  bool has_levels() const { return !levels_.empty(); }
  const std::string& level() const { return levels_.at(level_); }
  std::string level_caption() const;
  GameChoice choice() const;

  MenuRow level_row(MenuRow row);
  MenuRow difficulty_row();
  /// The sides, the bots and their skill, for a setup that was given a number of bots.
  std::vector<MenuRow> match_rows();

private:
  std::vector<std::string> levels_;
  std::size_t level_ = 0;
  GameChoice choice_;
};

}  // namespace zombs::render::ui
